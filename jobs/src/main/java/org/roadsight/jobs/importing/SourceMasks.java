package org.roadsight.jobs.importing;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Revisions.Shown;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.redaction.Remasking;

/** Sees to it that after an import, old frames are masked at least as well as new ones. */
record SourceMasks(Workspace workspace, Gate gate, Progress progress) {
  /** Brings a source's stored frames up to the gate, and then lets the import through it. */
  Changes around(Origin origin, Supplier<Changes> importing) {
    Optional<String> source = workspace.sources().named(origin.path());
    Predicate<Shown> own =
        it ->
            source.equals(Optional.of(it.source()))
                && (it.file() == null || origin.covers(it.file()));
    var remasking = new Remasking(workspace, progress);
    int remasked = remasking.run(gate, own);
    Changes changes = importing.get();
    remasking.noteKeptMasks(gate, own);
    int updated = Math.min(remasked, changes.unchanged());
    return changes.plus(new Changes(0, updated, -updated));
  }

  /** Applies new zones in all sources, and in frames whose camera was known only by its view. */
  void finish() {
    new Remasking(workspace, progress).run(Gate.none(), _ -> true);
    workspace.removals().sweep();
    new MaskFiles(workspace)
        .audit()
        .ifPresent(
            audit ->
                progress.note(
                    "Masks: %,d as faces, %,d as text or plates. No finder sees everything, so check %s by eye.",
                    audit.faces(), audit.texts(), audit.contactSheet()));
  }
}

package org.roadsight.jobs.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.FrameGate;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.vision.redaction.Region;

/**
 * What the pictures and videos of one source pass through, wherever they are opened.
 *
 * @param example one of the originals. A process that cannot read it would take all for damaged
 * @param finders as {@link Gate#files}
 * @param storedByOriginal as {@link MaskFiles#storedByOriginal}
 */
record Entrance(
    Path workspace,
    Path example,
    Map<Region.Kind, Path> finders,
    Map<String, String> storedByOriginal,
    String source,
    Keep keep,
    boolean drawn) {
  static Entrance of(Workspace workspace, String source, SourcePlan plan, Keep keep, Gate gate) {
    Path example =
        plan.files()
            .map(PlannedFrame::picture)
            .filter(Files::isReadable)
            .findFirst()
            .orElse(workspace.folder());
    return new Entrance(
        workspace.folder(),
        example,
        gate.files(),
        new MaskFiles(workspace).storedByOriginal(),
        source,
        keep,
        plan.drawn());
  }

  Inspector inspector(Gate gate) {
    var intake =
        new Intake(PictureStore.in(workspace), new FrameGate(gate, workspace, storedByOriginal));
    return new Inspector(intake, source, keep, drawn);
  }
}

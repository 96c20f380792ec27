package org.roadsight.jobs.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Edits;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.formats.ExportName;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.ReturnedLabels.Returned;

/**
 * Brings an export that someone has corrected back onto its frames, as a reviewer's labels. It adds
 * no frame and stores no picture. A picture without a label file was not reviewed.
 */
public final class ReviewImport {
  private static final String TAKEN = "Such frames are taken as reviewed.";
  private static final String LEFT_OUT =
      "Such frames are left out, as perhaps nobody opened them. If someone checked them, import again with --all-checked.";

  private final Workspace workspace;
  private final Progress progress;

  public ReviewImport(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  /**
   * Takes the map and the coverage from the options. An error leaves the workspace as it was.
   *
   * @param allChecked whether a person has looked at every file. If not, a validation or test frame
   *     that comes back just as it was proposed is left out, and so is any unchanged frame in a
   *     format that lists every picture, opened or not.
   */
  public Changes run(List<Path> folders, ImportOptions options, boolean allChecked) {
    Taxonomy taxonomy = workspace.taxonomy();
    var labeller = new Labeller(new ClassNames(taxonomy, options.map()), options);
    var frames = new ReturnedFrames(workspace.frames());
    Map<Scene, Returned> returned = new ReturnedLabels(labeller, frames, progress).read(folders);
    if (!allChecked) {
      leaveOutUnopened(returned);
    }

    Map<String, Correction> earlier = workspace.frames().corrections();
    Map<String, Proposal> proposals = workspace.proposals().all();
    Map<String, Correction> changed = new HashMap<>();
    Edits edits = Edits.NONE;
    for (var reviewed : returned.entrySet()) {
      String id = reviewed.getKey().frame().id();
      Correction correction = reviewed.getValue().correction();
      Correction before = earlier.get(id);
      if (before == null || !correction.over(before).equals(before)) {
        changed.put(id, correction);
      }
      Proposal proposal = proposals.get(id);
      if (proposal != null) {
        edits =
            edits.plus(
                Edits.between(proposal.sightings(), correction.over(reviewed.getKey()), taxonomy));
      }
    }
    workspace.frames().correct(changed);
    if (edits.frames() > 0) {
      progress.note(edits.sentence());
    }
    return new Changes(0, changed.size(), returned.size() - changed.size());
  }

  /**
   * Stops an ordinary import of an export, which would add its frames a second time and make
   * trusted labels of a detector's proposals.
   */
  static void refuseExport(Listing listing, Path workspaceFolder) {
    Supplier<Set<String>> ids =
        Suppliers.memoize(
            () ->
                Workspace.exists(workspaceFolder)
                    ? Workspace.open(workspaceFolder).frames().scenes().stream()
                        .map(it -> it.frame().id())
                        .collect(toSet())
                    : Set.of());
    for (Path file : listing.files()) {
      if (ExportName.in(file)
          .filter(it -> it.forReview() || ids.get().contains(it.frameId()))
          .isPresent()) {
        throw new RoadsightException(
            ("Nothing was imported, because %s comes from \"roadsight export\". Once a person has checked "
                    + "its labels, bring them back to their workspace with \"roadsight import DIR --reviewed\".")
                .formatted(file));
      }
    }
  }

  private void leaveOutUnopened(Map<Scene, Returned> returned) {
    List<Scene> unchanged =
        returned.entrySet().stream()
            .filter(it -> it.getValue().perhapsSkipped())
            .filter(it -> Untouched.isAsSent(it.getKey(), it.getValue().correction(), workspace))
            .map(Map.Entry::getKey)
            .toList();
    name(unchanged, "frame", "unchanged", returned, LEFT_OUT);
    unchanged.forEach(returned::remove);

    var untouched =
        Untouched.among(Maps.transformValues(returned, Returned::correction), workspace);
    name(untouched.training(), "training frame", "just as proposed", returned, TAKEN);
    name(untouched.heldOut(), "validation or test frame", "just as proposed", returned, LEFT_OUT);
    untouched.heldOut().forEach(returned::remove);
  }

  private void name(
      List<Scene> scenes,
      String kind,
      String state,
      Map<Scene, Returned> returned,
      String outcome) {
    if (!scenes.isEmpty()) {
      progress.note(
          "%s came back %s (%s). %s",
          Wording.count(scenes.size(), kind, kind + "s"),
          state,
          Wording.examples(
              scenes.stream().map(it -> requireNonNull(returned.get(it)).file()).toList()),
          outcome);
    }
  }
}

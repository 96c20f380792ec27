package org.roadsight.jobs.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Edits;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.ExportName;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/**
 * Brings an export that someone has corrected back onto its frames, as a reviewer's labels. It adds
 * no frame and stores no picture. A picture without a label file was not reviewed.
 */
public final class ReviewImport {
  private static final int MOST_LISTED = 10;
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
    Map<Scene, Correction> corrections = new LinkedHashMap<>();
    Map<Scene, String> files = new HashMap<>();
    Set<Scene> perhapsSkipped = new HashSet<>();
    for (Path folder : folders) {
      read(folder, labeller, frames, corrections, files, perhapsSkipped);
    }
    if (!allChecked) {
      List<Scene> unchanged =
          perhapsSkipped.stream()
              .filter(it -> Untouched.isAsSent(it, requireNonNull(corrections.get(it)), workspace))
              .toList();
      unchanged.forEach(corrections::remove);
      name(unchanged, "", "unchanged", files, LEFT_OUT);
      var untouched = Untouched.among(corrections, workspace);
      untouched.heldOut().forEach(corrections::remove);
      name(
          untouched.training(),
          "training ",
          "just as proposed",
          files,
          "Such frames are taken as reviewed.");
      name(untouched.heldOut(), "validation or test ", "just as proposed", files, LEFT_OUT);
    }

    Map<String, Correction> earlier = workspace.frames().corrections();
    Map<String, Proposal> proposals = workspace.proposals().all();
    Map<String, Correction> changed = new HashMap<>();
    Edits edits = Edits.NONE;
    for (var reviewed : corrections.entrySet()) {
      String id = reviewed.getKey().frame().id();
      Correction correction = reviewed.getValue();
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
    return new Changes(0, changed.size(), corrections.size() - changed.size());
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

  private void name(
      List<Scene> untouched, String side, String state, Map<Scene, String> files, String outcome) {
    if (!untouched.isEmpty()) {
      progress.note(
          "%s came back %s (%s). %s",
          Wording.count(untouched.size(), side + "frame", side + "frames"),
          state,
          Wording.examples(untouched.stream().map(it -> requireNonNull(files.get(it))).toList()),
          outcome);
    }
  }

  private void read(
      Path folder,
      Labeller labeller,
      ReturnedFrames frames,
      Map<Scene, Correction> corrections,
      Map<Scene, String> files,
      Set<Scene> perhapsSkipped) {
    LabelSet set = labeller.readReturned(SourcePlan.list(folder));
    Map<String, String> skipped = new TreeMap<>(set.damaged());
    List<Entry> labelled = set.entries().stream().filter(it -> !it.covered().isEmpty()).toList();
    if (labelled.isEmpty() && skipped.isEmpty()) {
      throw new RoadsightException(
          Stream.concat(
                  Stream.of(
                      folder
                          + " holds no labels of exported frames. Save the review as YOLO, COCO or CVAT."),
                  set.remarks().stream())
              .collect(joining("\n")));
    }
    Set<String> classes = new TreeSet<>();
    int before = corrections.size();
    for (Entry entry : labelled) {
      switch (frames.find(entry.picture())) {
        case ReturnedFrames.Stranger(String reason) -> skipped.put(entry.file(), reason);
        case ReturnedFrames.Found(Scene scene) -> {
          Correction correction = labeller.correction(entry);
          Correction other = corrections.put(scene, correction);
          if (other != null && !other.equals(correction)) {
            throw new RoadsightException(
                "%s: another file has other labels for the same frame. Keep only one of them."
                    .formatted(folder.resolve(entry.file())));
          }
          files.put(scene, entry.file());
          if (!set.showsSkipped()) {
            perhapsSkipped.add(scene);
          }
          classes.addAll(correction.coverage().keySet());
        }
      }
    }
    List<String> reasons =
        skipped.entrySet().stream().map(it -> it.getKey() + ": " + it.getValue()).toList();
    if (classes.isEmpty()) {
      throw new RoadsightException(
          "Nothing in %s could be taken as a review. %s"
              .formatted(
                  folder,
                  reasons.isEmpty() ? "It lists no class of the taxonomy." : reasons.getFirst()));
    }
    progress.note(
        "%s: %s with labels for %s.",
        folder,
        Wording.count(corrections.size() - before, "frame", "frames"),
        String.join(", ", classes));
    set.remarks().forEach(progress::note);
    reasons.stream().limit(MOST_LISTED).forEach(reason -> progress.note("Left out " + reason));
    if (reasons.size() > MOST_LISTED) {
      progress.note("And %,d more were left out.", reasons.size() - MOST_LISTED);
    }
  }
}

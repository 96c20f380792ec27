package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Scene;

/** Reads exports that have come back from a labelling tool, as corrections to their frames. */
final class ReturnedLabels {
  private static final int MOST_LISTED = 10;

  /** {@code perhapsSkipped} if its format would list it even if nobody had opened it. */
  record Returned(Correction correction, String file, boolean perhapsSkipped) {}

  private final Labeller labeller;
  private final ReturnedFrames frames;
  private final Progress progress;

  ReturnedLabels(Labeller labeller, ReturnedFrames frames, Progress progress) {
    this.labeller = labeller;
    this.frames = frames;
    this.progress = progress;
  }

  Map<Scene, Returned> read(List<Path> folders) {
    Map<Scene, Returned> returned = new LinkedHashMap<>();
    folders.forEach(folder -> read(folder, returned));
    return returned;
  }

  private void read(Path folder, Map<Scene, Returned> returned) {
    LabelSet set = labeller.readReturned(SourcePlan.list(folder));
    set.remarks().forEach(progress::note);
    Map<String, String> skipped = new TreeMap<>(set.damaged());
    List<Entry> labelled = set.entries().stream().filter(it -> !it.covered().isEmpty()).toList();
    if (labelled.isEmpty() && skipped.isEmpty()) {
      throw new RoadsightException(
          folder + " holds no labels of exported frames. Save the review as YOLO, COCO or CVAT.");
    }
    Set<String> classes = new TreeSet<>();
    int before = returned.size();
    for (Entry entry : labelled) {
      switch (frames.find(entry.picture())) {
        case ReturnedFrames.Stranger(String reason) -> skipped.put(entry.file(), reason);
        case ReturnedFrames.Found(Scene scene) -> {
          Correction correction = labeller.correction(entry);
          Returned other =
              returned.put(scene, new Returned(correction, entry.file(), !set.showsSkipped()));
          if (other != null && !other.correction().equals(correction)) {
            throw new RoadsightException(
                "%s: another file has other labels for the same frame. Keep only one of them."
                    .formatted(folder.resolve(entry.file())));
          }
          classes.addAll(correction.coverage().keySet());
        }
      }
    }
    report(folder, returned.size() - before, classes, skipped);
  }

  private void report(Path folder, int found, Set<String> classes, Map<String, String> skipped) {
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
        folder, Wording.count(found, "frame", "frames"), String.join(", ", classes));
    reasons.stream().limit(MOST_LISTED).forEach(reason -> progress.note("Left out " + reason));
    if (reasons.size() > MOST_LISTED) {
      progress.note("And %,d more were left out.", reasons.size() - MOST_LISTED);
    }
  }
}

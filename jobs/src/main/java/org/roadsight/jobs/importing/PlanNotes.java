package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.roadsight.jobs.importing.Wording.count;

import com.google.common.collect.Sets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;

/** Says what was inferred about a source, so that the user can correct it. */
final class PlanNotes {
  private PlanNotes() {}

  static List<String> of(
      Origin origin,
      LabelSet set,
      Cameras cameras,
      List<PlannedFrame> frames,
      ImportOptions options) {
    List<String> notes = new ArrayList<>();
    List<PlannedFrame> files =
        List.copyOf(
            frames.stream()
                .collect(toMap(PlannedFrame::file, it -> it, (first, _) -> first))
                .values());
    int pictures = files.size() + set.damaged().size();
    notes.add(
        "%s: %s, %s.".formatted(origin.path(), set.format(), count(pictures, "file", "files")));
    notes.addAll(set.remarks());
    notes.add(cameras(cameras, files.size()));
    if (cameras.doubted()) {
      notes.add(
          "The file names would give nearly every frame a camera of its own, so they were not used. If they do name cameras, say how with --camera.");
    }
    times(files).ifPresent(notes::add);
    coverage(frames, options.coverage()).ifPresent(notes::add);
    if (options.split() == null) {
      split(frames).ifPresent(notes::add);
    }
    for (PathTag tag : options.tags()) {
      if (frames.stream().noneMatch(frame -> tag.path().matcher(frame.file()).find())) {
        notes.add(tag + " matches no picture here.");
      }
    }
    for (String path : options.footage().keep().paths()) {
      String file = KnownFrames.original(path);
      if (files.stream().noneMatch(it -> Keep.names(file, origin.name(), it.file()))) {
        notes.add("--keep " + path + " is no reason, and names no file here.");
      }
    }
    origin.listing().files().stream()
        .filter(Unzipped::isZip)
        .limit(1)
        .forEach(
            zip ->
                notes.add(
                    "Zip files inside it, such as "
                        + zip
                        + ", were not opened. Name them to import them."));
    return notes;
  }

  private static String cameras(Cameras cameras, int frames) {
    Set<String> names = Set.copyOf(cameras.byFile().values());
    if (names.isEmpty()) {
      return "No cameras in the names or folders, so each picture stands alone. Set them with --camera.";
    }
    int without = frames - cameras.byFile().size();
    return "%s from %s: %s%s"
        .formatted(
            count(names.size(), "camera or recording", "cameras or recordings"),
            cameras.evidence(),
            Wording.examples(names),
            without == 0 ? "" : " (%s none)".formatted(count(without, "frame has", "frames have")));
  }

  private static Optional<String> times(List<PlannedFrame> frames) {
    List<LocalDateTime> times =
        frames.stream().map(PlannedFrame::time).filter(Objects::nonNull).sorted().toList();
    return times.isEmpty()
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "Times from the names of %s: %2$tF %2$tR to %3$tF %3$tR.",
                count(times.size(), "file", "files"),
                times.getFirst(),
                times.getLast()));
  }

  private static Optional<String> coverage(List<PlannedFrame> frames, Coverage coverage) {
    Set<String> covered = new TreeSet<>();
    frames.forEach(frame -> covered.addAll(frame.coverage().keySet()));
    return covered.isEmpty() || coverage != Coverage.COMPLETE
        ? Optional.empty()
        : Optional.of(
            "Boxes are taken as complete for %s. If some are missing, use --coverage partial."
                .formatted(String.join(", ", covered)));
  }

  private static Optional<String> split(List<PlannedFrame> frames) {
    if (frames.stream().allMatch(frame -> frame.side() == null)) {
      return Optional.empty();
    }
    int shared = Sets.intersection(cameras(frames, Side.TRAIN), cameras(frames, Side.TEST)).size();
    return Optional.of(
        "The set's own split is kept, with %s for test and %s on both sides."
            .formatted(
                count(
                    frames.stream().filter(it -> it.side() == Side.TEST).count(),
                    "frame",
                    "frames"),
                count(shared, "camera", "cameras")));
  }

  private static Set<String> cameras(List<PlannedFrame> frames, Side side) {
    return frames.stream()
        .filter(frame -> frame.side() == side)
        .map(PlannedFrame::camera)
        .filter(Objects::nonNull)
        .collect(toSet());
  }
}

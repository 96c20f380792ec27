package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.formats.PublishedSplit;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.Workspace;

/**
 * What importing one folder will store, worked out from names and label files alone.
 *
 * @param damaged the pictures whose labels cannot be read, with the reason
 * @param notes what was recognised and inferred, as sentences
 */
record SourcePlan(
    Path folder,
    List<PlannedFrame> frames,
    Map<String, String> damaged,
    List<String> notes,
    boolean drawn) {

  static SourcePlan of(Listing listing, ClassNames names, ImportOptions options) {
    Path folder = listing.root();
    if (listing.pictures().isEmpty()) {
      throw new RoadsightException(
          folder + " holds no pictures. Give a folder with JPEG, PNG, BMP, GIF or TIFF files.");
    }
    var labeller = new Labeller(names, options);
    LabelSet set = labeller.read(listing);

    String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "root");
    Cameras cameras = cameras(name, set, names, options);
    Map<String, Side> published = PublishedSplit.read(listing);
    List<PlannedFrame> frames = new ArrayList<>();
    for (Entry entry : set.entries()) {
      String file = entry.file();
      LocalDateTime time = Timestamp.find(file).map(Timestamp::local).orElse(null);
      List<String> steps = Splitter.on('/').splitToList(name + "/" + file);
      String light = innermostLightWord(steps.subList(0, steps.size() - 1));
      frames.add(
          new PlannedFrame(
              entry.picture(),
              file,
              cameras.byFile().get(file),
              time,
              options.split() != null ? options.split() : published.get(file),
              labeller.labels(entry),
              labeller.coverage(entry),
              Daylight.fromWords(light).orElse(null),
              clockPeriod(time, light)));
    }
    return new SourcePlan(
        folder,
        frames,
        set.damaged(),
        PlanNotes.of(folder, set, cameras, frames, options),
        options.drawn());
  }

  static Listing list(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new RoadsightException(
          Files.exists(folder)
              ? folder + " is a file. Give the folder that holds the pictures."
              : "There is no folder " + folder + ". Check the path.");
    }
    if (Workspace.exists(folder)) {
      throw new RoadsightException(folder + " is a workspace. Give a folder of footage.");
    }
    return Listing.of(folder, Workspace::exists);
  }

  private static Cameras cameras(
      String source, LabelSet set, ClassNames names, ImportOptions options) {
    List<String> files = set.entries().stream().map(Entry::file).toList();
    if (options.camera() != null) {
      return Cameras.matching(options.camera(), files);
    }
    Set<String> classFolders =
        set.entries().stream().flatMap(entry -> entry.tags().stream()).collect(toSet());
    return Cameras.infer(
        source,
        files,
        folder ->
            classFolders.contains(folder)
                || names.folderLabel(folder).isPresent()
                || Daylight.isOnlyLight(folder));
  }

  private static String innermostLightWord(List<String> folders) {
    return folders.reversed().stream().filter(Daylight::isMentioned).findFirst().orElse("");
  }

  private static @Nullable TimePeriod clockPeriod(@Nullable LocalDateTime time, String light) {
    return time == null || Daylight.isTwilight(light)
        ? null
        : Daylight.fromClock(time).orElse(null);
  }
}

package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;

/**
 * What importing one source will store, worked out from names and label files alone.
 *
 * @param recordings the cameras that are no more than the name of a video file
 * @param damaged the files whose labels cannot be read, with the reason
 * @param notes what was recognised and inferred, as sentences
 */
record SourcePlan(
    Origin origin,
    List<PlannedFrame> pictures,
    List<PlannedVideo> videos,
    Set<String> recordings,
    Map<String, String> damaged,
    List<String> notes,
    boolean drawn) {

  static SourcePlan of(
      Origin origin, LabelSet set, EarlierFiles earlier, ClassNames names, ImportOptions options) {
    var labeller = new Labeller(names, options);
    Set<String> videoFiles =
        set.entries().stream()
            .filter(
                it -> it.videoFrame() != null || FootageKind.of(it.picture()) == FootageKind.VIDEO)
            .map(Entry::file)
            .collect(toSet());
    Cameras cameras = cameras(origin.name(), set, videoFiles, earlier, names, options);
    Map<String, Side> published = set.sides();
    List<PlannedFrame> all = new ArrayList<>();
    List<PlannedFrame> pictures = new ArrayList<>();
    Map<String, PlannedVideo> videos = new LinkedHashMap<>();
    for (Entry entry : set.entries()) {
      String file = entry.file();
      var frame =
          new PlannedFrame(
              entry.picture(),
              file,
              cameras.byFile().get(file),
              Timestamp.find(file).map(Timestamp::local).orElse(null),
              options.split() != null ? options.split() : published.get(file),
              labeller.labels(entry),
              labeller.coverage(entry),
              innermostLightWord(origin.name() + "/" + file));
      all.add(frame);
      if (!videoFiles.contains(file)) {
        pictures.add(frame);
        continue;
      }
      PlannedVideo video =
          videos.computeIfAbsent(file, _ -> new PlannedVideo(frame, new TreeMap<>()));
      if (entry.videoFrame() != null) {
        video.labelled().put(entry.videoFrame(), frame);
      }
    }
    return new SourcePlan(
        origin,
        pictures,
        List.copyOf(videos.values()),
        cameras.recordings(),
        Map.copyOf(Maps.transformValues(set.damaged(), origin::shown)),
        PlanNotes.of(origin, set, cameras, all, options).stream().map(origin::shown).toList(),
        options.drawn());
  }

  static Listing list(Path folder) {
    if (!Files.isDirectory(folder) || Workspace.exists(folder)) {
      throw new RoadsightException(folder + " is no folder of labels. Check the path.");
    }
    return Listing.of(folder, Workspace::exists);
  }

  /** One for each picture and one for each video. */
  Stream<PlannedFrame> files() {
    return Stream.concat(pictures.stream(), videos.stream().map(PlannedVideo::whole));
  }

  ListMultimap<String, Path> filesByCamera() {
    ListMultimap<String, Path> files = MultimapBuilder.treeKeys().arrayListValues().build();
    files().filter(it -> it.camera() != null).forEach(it -> files.put(it.camera(), it.picture()));
    return files;
  }

  /** With each camera under the ID that it was matched with. */
  SourcePlan with(List<CameraMatch> matches) {
    Map<String, String> ids =
        Maps.transformValues(Maps.uniqueIndex(matches, CameraMatch::name), CameraMatch::camera);
    UnaryOperator<PlannedFrame> renamed =
        frame -> frame.camera() == null ? frame : frame.withCamera(ids.get(frame.camera()));
    return with(renamed, CameraNotes.matches(matches));
  }

  /** If an earlier import put the whole source on one side, and this one names none, it stays. */
  SourcePlan keepingSide(Supplier<EarlierFiles> earlier) {
    if (files().anyMatch(it -> it.side() != null)) {
      return this;
    }
    return earlier
        .get()
        .onlySide(origin)
        .map(
            side ->
                with(
                    frame -> frame.withSide(side),
                    List.of(
                        "The source stays on the %s side. Give --split to move it."
                            .formatted(side.name().toLowerCase(Locale.ROOT)))))
        .orElse(this);
  }

  private SourcePlan with(UnaryOperator<PlannedFrame> change, List<String> moreNotes) {
    return new SourcePlan(
        origin,
        pictures.stream().map(change).toList(),
        videos.stream().map(video -> video.with(change)).toList(),
        recordings,
        damaged,
        Stream.concat(notes.stream(), moreNotes.stream()).toList(),
        drawn);
  }

  private static Cameras cameras(
      String source,
      LabelSet set,
      Set<String> videos,
      EarlierFiles earlier,
      ClassNames names,
      ImportOptions options) {
    List<String> files = set.entries().stream().map(Entry::file).distinct().toList();
    if (options.camera() != null) {
      return Cameras.matching(options.camera(), files);
    }
    Set<String> classFolders =
        set.entries().stream().flatMap(entry -> entry.tags().stream()).collect(toSet());
    return Cameras.infer(
            source,
            Stream.concat(files.stream().filter(file -> !videos.contains(file)), earlier.pictures())
                .distinct()
                .toList(),
            Stream.concat(files.stream().filter(videos::contains), earlier.videos())
                .distinct()
                .toList(),
            folder ->
                classFolders.contains(folder)
                    || names.folderLabel(folder).isPresent()
                    || Daylight.isOnlyLight(folder))
        .only(Set.copyOf(files));
  }

  private static String innermostLightWord(String path) {
    return Splitter.on('/').splitToList(path).reversed().stream()
        .skip(1)
        .filter(Daylight::isMentioned)
        .findFirst()
        .orElse("");
  }
}

package org.roadsight.app.demo;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.roadsight.app.demo.painting.Painter;
import org.roadsight.app.demo.scenes.Director;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Site;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.vision.decoding.BufferedImages;

/** Draws labelled road footage as an ordinary YOLO set. The same seed gives the same files. */
public final class DrawnFootage {
  /** A fifth of them are test cameras, and an interval needs five. */
  private static final int CAMERAS = 25;

  private static final int MOST_CAMERAS = 200;

  /** Added to the numbers after 25, which so skip {@link DrawnCamera}'s 1001 to 1025. */
  private static final int FURTHER_SITES = 1000;

  private DrawnFootage() {}

  /**
   * How many a demo of so many minutes draws. One of more than eight has time to learn from more
   * sites, and the monitor needs their validation frames to watch the rarer hazards.
   */
  public static int cameras(double minutes) {
    return Math.clamp(Math.round(CAMERAS + 8 * (minutes - 8)), CAMERAS, MOST_CAMERAS);
  }

  public static void write(Path folder, long seed, Progress progress) {
    write(folder, seed, CAMERAS, progress);
  }

  public static void write(Path folder, long seed, int cameras, Progress progress) {
    var set = new YoloSet(folder);
    List<Site> sites = numbers(cameras).mapToObj(it -> Director.site(it, seed)).toList();
    set.describe(readme(), sites);
    try (var meter =
        progress.start("Drawing footage", cameras * (long) Director.FRAMES_PER_CAMERA)) {
      numbers(cameras)
          .boxed()
          .gather(
              Gatherers.mapConcurrent(
                  Runtime.getRuntime().availableProcessors(),
                  camera -> writeCamera(set, camera, seed)))
          .forEach(meter::advance);
    }
  }

  /** Reads the weather, the congestion and the kind of road from each frame's path. */
  public static ImportOptions importOptions() {
    return ImportOptions.of(Redaction.NONE).withTags(tags()).asDrawn();
  }

  private static List<String> tags() {
    List<String> tags = new ArrayList<>();
    for (String weather : List.of("fog", "rain", "snow", "dust")) {
      tags.add("-%s-=%s".formatted(weather, weather));
      tags.add("^(?!.*-%s-)=no-%s".formatted(weather, weather));
    }
    tags.addAll(
        List.of(
            "-congested=congestion",
            "-flowing=no-congestion",
            "^highway=highway",
            "^street=no-highway"));
    return tags;
  }

  private static IntStream numbers(int cameras) {
    return IntStream.rangeClosed(1, cameras).map(it -> it <= CAMERAS ? it : FURTHER_SITES + it);
  }

  private static int writeCamera(YoloSet set, int camera, long seed) {
    List<Scene> scenes = Director.scenes(camera, seed);
    scenes.forEach(scene -> set.add(scene, BufferedImages.toPicture(Painter.paint(scene))));
    return scenes.size();
  }

  private static String readme() {
    return """
    # Drawn footage

    `roadsight demo` drew these pictures. No camera took them, and they show no real place or person.
    The labels come from the same geometry as the pixels, so they are complete.

    Boxes are in YOLO's format, and cameras.csv has the zones of the road directions.
    File names give the camera, time, weather and congestion:

        roadsight import . --drawn --redact none %s
    """
        .formatted(
            tags().stream().map(tag -> "\\\n      --tag='" + tag + "'").collect(joining(" ")));
  }
}

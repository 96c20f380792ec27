package org.roadsight.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.roadsight.app.demo.painting.Painter;
import org.roadsight.app.demo.scenes.Director;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Site;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.vision.decoding.BufferedImages;
import org.roadsight.vision.decoding.PictureFiles;

/** Draws labelled road footage as an ordinary YOLO set. The same seed gives the same files. */
public final class DrawnFootage {
  /** A fifth of them are test cameras, and an interval needs five. */
  private static final int CAMERAS = 25;

  private static final double QUALITY = 0.9;
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu_MM_dd_HHmmss");

  private DrawnFootage() {}

  public static void write(Path folder, long seed, Progress progress) {
    write(folder, seed, CAMERAS, progress);
  }

  public static void write(Path folder, long seed, int cameras, Progress progress) {
    writeText(folder.resolve("README.md"), readme());
    writeText(folder.resolve("drawn.names"), String.join("\n", Scene.CLASSES) + "\n");
    List<Site> sites =
        IntStream.rangeClosed(1, cameras).mapToObj(it -> Director.site(it, seed)).toList();
    writeText(folder.resolve("cameras.csv"), CameraList.of(sites));
    try (var meter =
        progress.start("Drawing footage", cameras * (long) Director.FRAMES_PER_CAMERA)) {
      IntStream.rangeClosed(1, cameras)
          .boxed()
          .gather(
              Gatherers.mapConcurrent(
                  Runtime.getRuntime().availableProcessors(),
                  camera -> writeCamera(folder, camera, seed)))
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

  private static int writeCamera(Path folder, int camera, long seed) {
    List<Scene> scenes = Director.scenes(camera, seed);
    for (Scene scene : scenes) {
      Path own = folder.resolve(scene.site().camera());
      String labels = scene.labels().stream().map(DrawnFootage::row).collect(joining());
      // Labels go first, so that a run that is killed leaves no frame without them.
      writeText(own.resolve("labels", name(scene) + ".txt"), labels);
      AtomicFiles.write(
          own.resolve("images", name(scene) + ".jpg"),
          PictureFiles.jpeg(BufferedImages.toPicture(Painter.paint(scene)), QUALITY));
    }
    return scenes.size();
  }

  private static String name(Scene scene) {
    return String.join(
        "-",
        scene.site().camera(),
        TIME.format(scene.time()),
        scene.weather().name().toLowerCase(Locale.ROOT),
        scene.congested() ? "congested" : "flowing");
  }

  private static String row(Scene.Label label) {
    Box box = label.box();
    return String.format(
        Locale.ROOT,
        "%d %.5f %.5f %.5f %.5f\n",
        Scene.CLASSES.indexOf(label.name()),
        box.centreX(),
        box.centreY(),
        box.x2() - box.x1(),
        box.y2() - box.y1());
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

  private static void writeText(Path file, String text) {
    AtomicFiles.write(file, text.getBytes(UTF_8));
  }
}

package org.roadsight.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Site;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.PictureFiles;

/** A folder of drawn frames and their boxes, with a folder for each camera. */
record YoloSet(Path folder) {
  private static final double QUALITY = 0.9;
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu_MM_dd_HHmmss");

  void describe(String readme, List<Site> sites) {
    writeText("README.md", readme);
    writeText("drawn.names", String.join("\n", Scene.CLASSES) + "\n");
    writeText("cameras.csv", CameraList.of(sites));
  }

  /** Gives the picture's path in the set. */
  String add(Scene scene, Picture picture) {
    String camera = scene.site().camera();
    // Labels go first, so that a run that is killed leaves no frame without them.
    writeText(
        camera + "/labels/" + name(scene) + ".txt",
        scene.labels().stream().map(YoloSet::row).collect(joining()));
    String file = camera + "/images/" + name(scene) + ".jpg";
    writePicture(file, picture);
    return file;
  }

  void writePicture(String file, Picture picture) {
    AtomicFiles.write(folder.resolve(file), PictureFiles.jpeg(picture, QUALITY));
  }

  void writeText(String file, String text) {
    AtomicFiles.write(folder.resolve(file), text.getBytes(UTF_8));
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
}

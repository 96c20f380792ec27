package org.roadsight.app.demo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Story;
import org.roadsight.app.demo.scenes.Weather;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.export.FreshFolder;

/** Records drawn live cameras as labelled footage. The same seed gives the same files. */
public final class DrawnSeries {
  private static final int CHAPTERS = 4;
  private static final int CHAPTER_LENGTH = 48;
  private static final List<Weather> TAGGED =
      List.of(Weather.FOG, Weather.RAIN, Weather.SNOW, Weather.DUST);

  /** What was written. */
  public record Totals(int cameras, int frames, int incidents) {}

  private DrawnSeries() {}

  public static Totals write(Path folder, int cameras, long seed, Progress progress) {
    List<DrawnCamera> network = DrawnCamera.network(cameras, seed, CHAPTER_LENGTH);
    List<Totals> written = new ArrayList<>();
    FreshFolder.fill(folder, draft -> written.add(write(draft, network, CHAPTERS, progress)));
    return written.getFirst();
  }

  static Totals write(Path folder, List<DrawnCamera> cameras, int chapters, Progress progress) {
    var set = new YoloSet(folder);
    set.describe(readme(), cameras.stream().map(it -> it.story().site()).toList());
    long frames = (long) chapters * cameras.getFirst().chapterLength();
    List<String> tags;
    try (var meter = progress.start("Drawing live cameras", cameras.size() * frames)) {
      tags =
          cameras.stream()
              .gather(
                  Gatherers.mapConcurrent(
                      Runtime.getRuntime().availableProcessors(),
                      camera -> record(camera, frames, set, meter)))
              .flatMap(List::stream)
              .toList();
    }
    set.writeText(
        "tags.csv", "file,fog,rain,snow,dust,congestion,highway\n" + String.join("", tags));
    return new Totals(cameras.size(), tags.size(), cameras.size() * chapters);
  }

  /** Gives the rows of the table of tags. */
  private static List<String> record(
      DrawnCamera camera, long frames, YoloSet set, Progress.Meter meter) {
    List<String> rows = new ArrayList<>();
    for (long frame = 0; frame < frames; frame++) {
      Scene scene = camera.story().scene(frame);
      camera.picture(frame, scene).ifPresent(it -> rows.add(row(set.add(scene, it), scene)));
      meter.advance(1);
    }
    return rows;
  }

  private static String row(String file, Scene scene) {
    List<Boolean> tags = new ArrayList<>();
    TAGGED.forEach(weather -> tags.add(scene.weather() == weather));
    tags.add(scene.congested());
    tags.add(scene.site().road().highway());
    return file
        + ","
        + String.join(",", tags.stream().map(it -> it ? "yes" : "no").toList())
        + "\n";
  }

  private static String readme() {
    return """
    # Drawn live cameras

    `roadsight demo --series` drew these pictures, one every %d seconds from each camera. They show
    no real place or person, and none of the sites on which the demo trains.

    Boxes are in YOLO's format and complete. tags.csv has the weather, congestion and kind of road,
    and cameras.csv the zones of the road directions. File names give the camera and the time.
    """
        .formatted(Story.STEP.toSeconds());
  }
}

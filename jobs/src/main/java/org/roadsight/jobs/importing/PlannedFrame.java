package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.StoredFrame;

/**
 * All that is known of a frame before its picture is opened. One for a whole video stands for each
 * of its frames.
 *
 * @param picture the picture or video
 * @param light the innermost of its folders with a word for the light, or empty
 */
record PlannedFrame(
    Path picture,
    String file,
    @Nullable String camera,
    @Nullable LocalDateTime time,
    @Nullable Side side,
    List<Label> labels,
    Map<String, Coverage> coverage,
    String light) {

  /** What a frame of a video is called within its source, as in {@code clip.mp4#000050}. */
  static String nameOf(String video, int index) {
    return String.format(Locale.ROOT, "%s#%06d", video, index);
  }

  PlannedFrame inVideo(int index, @Nullable LocalDateTime at) {
    return new PlannedFrame(
        picture, nameOf(file, index), camera, at, side, labels, coverage, light);
  }

  PlannedFrame withCamera(@Nullable String id) {
    return new PlannedFrame(picture, file, id, time, side, labels, coverage, light);
  }

  PlannedFrame withSide(Side given) {
    return new PlannedFrame(picture, file, camera, time, given, labels, coverage, light);
  }

  boolean hasBoxes() {
    return labels.stream().anyMatch(Label.Boxed.class::isInstance);
  }

  boolean isLabelled() {
    return !labels.isEmpty() || !coverage.isEmpty();
  }

  /** What its time suggests. */
  @Nullable TimePeriod clockPeriod() {
    return time == null || Daylight.isTwilight(light)
        ? null
        : Daylight.fromClock(time).orElse(null);
  }

  StoredFrame toStored(String id, String source, String stamp, Pixels pixels, boolean trustClock) {
    TimePeriod period = Daylight.fromWords(light).orElse(trustClock ? clockPeriod() : null);
    List<Label> all = new ArrayList<>(labels);
    if (period != null
        && labels.stream().noneMatch(Label.Period.class::isInstance)
        && Daylight.isPlausible(period, pixels.brightness())) {
      all.add(new Label.Period(period, Provenance.RULE));
    }
    var frame =
        new Frame(
            id, pixels.hash(), source, file, camera, time, pixels.width(), pixels.height(), side);
    return new StoredFrame(new Scene(frame, all, coverage), stamp, pixels.brightness());
  }
}

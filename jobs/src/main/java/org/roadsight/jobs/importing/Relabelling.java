package org.roadsight.jobs.importing;

import static org.roadsight.jobs.importing.Wording.count;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.data.workspace.StoredFrame;

/**
 * The last step of an import: every frame that the source holds gets its labels as they are now.
 * Periods from the clock come only here, since only all the pictures together can confirm them.
 */
record Relabelling(FrameStore store, Ledger ledger, Map<String, Camera> cameras) {
  private static final int FRAMES_PER_COMMIT = 2048;

  Changes run(Progress progress) {
    boolean clockIsWrong = meanBrightness(TimePeriod.NIGHT) >= meanBrightness(TimePeriod.DAY);
    List<StoredFrame> changed = new ArrayList<>();
    Multiset<TimePeriod> periods = EnumMultiset.create(TimePeriod.class);
    int unchanged = 0;
    for (Ledger.Held held : ledger.held()) {
      StoredFrame before = held.stored();
      Frame frame = before.scene().frame();
      StoredFrame after =
          CameraImport.withRoadType(
              held.planned()
                  .toStored(
                      frame.id(),
                      frame.source(),
                      before.fileStamp(),
                      Pixels.of(before),
                      !clockIsWrong),
              cameras);
      if (!after.equals(before)) {
        changed.add(after);
      }
      if (ledger
          .known()
          .at(frame.file())
          .filter(it -> it.scene().equals(after.scene()))
          .isPresent()) {
        unchanged++;
      }
      after.scene().timePeriod().ifPresent(periods::add);
    }
    Lists.partition(changed, FRAMES_PER_COMMIT).forEach(store::put);

    int frames = ledger.held().size();
    if (clockIsWrong) {
      progress.note(
          "The times in the names do not look local, as their nights are no darker than their days."
              + " They give no time period.");
    }
    if (!periods.isEmpty()) {
      progress.note(
          "Time period: %s by day, %s at night, %s left open.",
          count(periods.count(TimePeriod.DAY), "frame", "frames"),
          count(periods.count(TimePeriod.NIGHT), "frame", "frames"),
          count(frames - periods.size(), "frame", "frames"));
    }
    return new Changes(ledger.added(), frames - ledger.added() - unchanged, unchanged);
  }

  /** Of the frames in that period by the clock; NaN if there are none. */
  private double meanBrightness(TimePeriod period) {
    return ledger.held().stream()
        .filter(frame -> frame.planned().clockPeriod() == period)
        .mapToDouble(frame -> frame.stored().brightness())
        .average()
        .orElse(Double.NaN);
  }
}

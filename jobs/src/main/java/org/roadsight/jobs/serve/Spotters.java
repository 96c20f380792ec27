package org.roadsight.jobs.serve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Picture;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Grounding;

/** The detectors that are open on a model's thread. Only that thread may open or close them. */
final class Spotters implements AutoCloseable {
  private final Map<Grounding, Spotter> open = new HashMap<>();

  void open(Grounding grounding) {
    var _ = opened(grounding);
  }

  /** One that any thread may ask, given a way to have work done on the model's. */
  Spotter shared(Grounding grounding, Function<Supplier<Findings>, Findings> onModelThread) {
    var detector =
        new Detector() {
          @Override
          public List<String> classes() {
            return List.copyOf(grounding.thresholds().classes().keySet());
          }

          @Override
          public Findings detect(Picture picture) {
            return onModelThread.apply(() -> opened(grounding).detector().detect(picture));
          }

          @Override
          public void close() {}
        };
    return new Spotter(detector, grounding.thresholds());
  }

  @Override
  public void close() {
    open.values().forEach(Spotter::close);
  }

  private Spotter opened(Grounding grounding) {
    return open.computeIfAbsent(grounding, Grounding::open);
  }
}

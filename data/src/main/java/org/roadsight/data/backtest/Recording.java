package org.roadsight.data.backtest;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Each camera's moments, in order.
 *
 * @param cameraHours the time that they cover, without the gaps in the footage
 */
public record Recording(Map<String, List<Moment>> cameras, double cameraHours) {
  public Stream<Moment> moments() {
    return cameras.values().stream().flatMap(List::stream);
  }
}

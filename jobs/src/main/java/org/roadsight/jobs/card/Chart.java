package org.roadsight.jobs.card;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Bars from one scale.
 *
 * @param more how many further bars there would be
 */
public record Chart(String title, List<Bar> bars, int more) {
  private static final int MOST_BARS = 32;

  /** The width is a share of the longest bar, as SVG takes it. */
  public record Bar(String label, String value, String width) {}

  /** In the order of the map. The format is that of one value. */
  static Chart of(String title, Map<String, ? extends Number> values, String format, int most) {
    double longest = values.values().stream().mapToDouble(Number::doubleValue).max().orElse(0);
    List<Bar> bars =
        values.entrySet().stream()
            .limit(most)
            .map(
                it ->
                    new Bar(
                        it.getKey(),
                        String.format(Locale.ROOT, format, it.getValue()),
                        percent(it.getValue().doubleValue(), longest)))
            .toList();
    return new Chart(title, bars, values.size() - bars.size());
  }

  public static Chart counts(String title, Map<String, ? extends Number> values) {
    return of(title, values, "%,d", MOST_BARS);
  }

  /** Of counts that come highest first. */
  static Chart top(String title, Map<String, Integer> values) {
    return of(title, values, "%,d", MOST_BARS / 3);
  }

  static Chart means(String title, Map<String, Double> values) {
    return of(title, values, "%.1f", MOST_BARS);
  }

  static String percent(double part, double whole) {
    return String.format(Locale.ROOT, "%.1f%%", whole == 0 ? 0 : 100 * part / whole);
  }

  public boolean isCut() {
    return more > 0;
  }
}

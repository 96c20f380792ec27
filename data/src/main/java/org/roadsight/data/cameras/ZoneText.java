package org.roadsight.data.cameras;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Zone;

/** Zones as typed: {@code mask: 0 0 0.3 0.1 | direction Changi: 0.5 0.2 0.6 0.2 1 1 0.5 1}. */
final class ZoneText {
  private static final Splitter ZONES =
      Splitter.onPattern("[|;\\n]").trimResults().omitEmptyStrings();
  private static final Splitter NUMBERS = Splitter.onPattern("[\\s,]+").omitEmptyStrings();
  private static final Pattern ZONE =
      Pattern.compile("(?i)(mask|keep|ignore|direction)\\b(.*):([-\\d\\s.,]*)");

  private ZoneText() {}

  /** Throws {@link IllegalArgumentException}, with a message that is fit to show. */
  static List<Zone> parse(String text) {
    return ZONES.splitToStream(text).map(ZoneText::zone).toList();
  }

  private static Zone zone(String text) {
    Matcher match = ZONE.matcher(text);
    checkArgument(
        match.matches(),
        "\"%s\" is no zone. Write mask, keep, ignore or direction NAME, a colon, and the corners.",
        text);
    var kind = Zone.Kind.valueOf(match.group(1).toUpperCase(Locale.ROOT));
    String name = match.group(2).strip();
    checkArgument(
        name.isEmpty() != (kind == Zone.Kind.DIRECTION),
        "\"%s\": a direction needs a name before the colon, and the other zones take none.",
        text);
    List<String> numbers = NUMBERS.splitToList(match.group(3));
    checkArgument(
        numbers.size() >= 4
            && numbers.size() % 2 == 0
            && numbers.stream().allMatch(it -> it.matches("0?\\.\\d+|0|1(\\.0+)?")),
        "\"%s\" needs x and y from 0 to 1, for two corners of a box or all those of a polygon.",
        text);
    List<Zone.Point> corners = new ArrayList<>();
    for (int at = 0; at < numbers.size(); at += 2) {
      corners.add(
          new Zone.Point(
              Double.parseDouble(numbers.get(at)), Double.parseDouble(numbers.get(at + 1))));
    }
    Zone.Point one = corners.getFirst();
    Zone.Point other = corners.getLast();
    Zone zone =
        corners.size() == 2
            ? Zone.of(kind, name, Box.clipped(one.x(), one.y(), other.x(), other.y()))
            : new Zone(kind, name, corners);
    checkArgument(zone.bounds().area() > 0, "\"%s\" has no area. Check its corners.", text);
    return zone;
  }
}

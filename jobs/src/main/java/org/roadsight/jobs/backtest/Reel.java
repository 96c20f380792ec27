package org.roadsight.jobs.backtest;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Scene;

/**
 * One camera's frames in order, timed from its first.
 *
 * @param every the usual time between them
 * @param timed false if that is assumed, since the frames have no times of their own
 */
record Reel(Camera camera, List<Still> stills, Duration every, boolean timed) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int LONGEST_NUMBER = 20;

  /** A longer pause, in usual ones, is a gap in the footage. */
  private static final int LONGEST_PAUSE = 3;

  record Still(Duration at, Scene scene) {}

  static Reel of(Camera camera, List<Scene> scenes, Duration assumed) {
    List<Scene> named =
        scenes.stream().sorted(comparing(it -> inNumberOrder(it.frame().file()))).toList();
    long times =
        scenes.stream().map(it -> it.frame().time()).filter(Objects::nonNull).distinct().count();
    if (times < 2 || scenes.stream().anyMatch(it -> it.frame().time() == null)) {
      List<Still> stills =
          IntStream.range(0, named.size())
              .mapToObj(it -> new Still(assumed.multipliedBy(it), named.get(it)))
              .toList();
      return new Reel(camera, stills, assumed, false);
    }
    List<Scene> ordered = named.stream().sorted(comparing(Reel::time)).toList();
    LocalDateTime first = time(ordered.getFirst());
    List<Still> stills =
        ordered.stream().map(it -> new Still(Duration.between(first, time(it)), it)).toList();
    List<Duration> pauses = pauses(stills).filter(Duration::isPositive).sorted().toList();
    return new Reel(camera, stills, pauses.get((pauses.size() - 1) / 2), true);
  }

  /** Each frame stands for the time until the next, and for the usual time before a gap. */
  double hours() {
    Duration longest = every.multipliedBy(LONGEST_PAUSE);
    return pauses(stills)
            .map(it -> it.compareTo(longest) > 0 ? every : it)
            .reduce(every, Duration::plus)
            .toMillis()
        / 3.6e6;
  }

  private static Stream<Duration> pauses(List<Still> stills) {
    return IntStream.range(1, stills.size())
        .mapToObj(i -> stills.get(i).at().minus(stills.get(i - 1).at()));
  }

  private static LocalDateTime time(Scene scene) {
    return requireNonNull(scene.frame().time());
  }

  /** Frame 9 comes before frame 10. Folders come last, since they may only name the class. */
  private static String inNumberOrder(String file) {
    String name = file.substring(file.lastIndexOf('/') + 1);
    return NUMBER
        .matcher(name + "/" + file)
        .replaceAll(it -> Strings.padStart(it.group(), LONGEST_NUMBER, '0'));
  }
}

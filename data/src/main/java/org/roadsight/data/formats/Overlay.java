package org.roadsight.data.formats;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.formats.Entry.NamedBox;

/**
 * Joins two sets of labels for one picture. Sets are often published in several formats, or with a
 * file for each class; but where two files box the same class differently, neither is preferred.
 */
final class Overlay {
  /** Leaves room for whole pixels counted from 0 or 1, as a share of the picture. */
  private static final double ROUNDING = 0.01;

  private Overlay() {}

  /** Empty if they disagree. */
  static Optional<Entry> of(Entry first, Entry second, Lexicon lexicon) {
    Set<String> known = first.covered().stream().map(lexicon::canonical).collect(toSet());
    Set<String> shared =
        second.covered().stream().map(lexicon::canonical).filter(known::contains).collect(toSet());
    Predicate<NamedBox> isShared = it -> shared.contains(lexicon.canonical(it.name()));
    List<NamedBox> mine = first.boxes().stream().filter(isShared).toList();
    List<NamedBox> theirs = second.boxes().stream().filter(isShared).toList();
    if (!areAmong(mine, theirs, lexicon) || !areAmong(theirs, mine, lexicon)) {
      return Optional.empty();
    }
    return Optional.of(
        new Entry(
            first.picture(),
            first.file(),
            first.videoFrame(),
            both(first.boxes(), second.boxes().stream().filter(isShared.negate()).toList()),
            both(first.tags(), second.tags()),
            both(first.covered(), second.covered()),
            both(first.partial(), second.partial())));
  }

  private static boolean areAmong(List<NamedBox> some, List<NamedBox> others, Lexicon lexicon) {
    return some.stream().allMatch(one -> others.stream().anyMatch(it -> isSame(one, it, lexicon)));
  }

  private static boolean isSame(NamedBox one, NamedBox other, Lexicon lexicon) {
    Box a = one.box();
    Box b = other.box();
    return Math.max(Math.abs(a.x1() - b.x1()), Math.abs(a.x2() - b.x2())) <= ROUNDING
        && Math.max(Math.abs(a.y1() - b.y1()), Math.abs(a.y2() - b.y2())) <= ROUNDING
        && lexicon.canonical(one.name()).equals(lexicon.canonical(other.name()));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return second.isEmpty()
        ? first
        : Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}

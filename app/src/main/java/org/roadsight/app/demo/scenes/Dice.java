package org.roadsight.app.demo.scenes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.app.demo.shapes.Finish;

/** Seeded choices. {@link Random} is used because its sequence is the same on every JVM. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    random = new Random(seed);
  }

  long seed() {
    return random.nextLong();
  }

  double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  double within(double reach) {
    return between(-reach, reach);
  }

  /** A whole number, both ends included. */
  int roll(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  Finish paint(int... colours) {
    return Finish.matt(colours[random.nextInt(colours.length)]);
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Repeats a throw until it gives something. */
  static <T> T until(Supplier<Optional<T>> attempt) {
    return Stream.generate(attempt).flatMap(Optional::stream).findFirst().orElseThrow();
  }
}

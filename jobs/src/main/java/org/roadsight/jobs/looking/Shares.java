package org.roadsight.jobs.looking;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.roadsight.data.checks.Tier;

/** Shares the time among the tiers that have work. One that has none saves nothing up. */
final class Shares {
  /** An analysis gets a tenth of the time that screening does. */
  private static final int ANALYSIS_PRICE = 10;

  private final InstantSource clock;
  private final Map<Tier, Duration> used = new EnumMap<>(Tier.class);
  private Duration floor = Duration.ZERO;

  Shares(InstantSource clock) {
    this.clock = clock;
  }

  /** Runs the work of the tier that has had least, or of the cheapest among equals. */
  boolean runOneOf(Map<Tier, Runnable> ready) {
    if (ready.isEmpty()) {
      return false;
    }
    Tier tier =
        Collections.min(ready.keySet(), comparing(this::used).thenComparing(naturalOrder()));
    floor = used(tier);
    Instant start = clock.instant();
    requireNonNull(ready.get(tier)).run();
    Duration taken = Duration.between(start, clock.instant()).abs();
    used.put(tier, floor.plus(taken.multipliedBy(tier == Tier.ANALYSIS ? ANALYSIS_PRICE : 1)));
    return true;
  }

  private Duration used(Tier tier) {
    return Comparators.max(floor, used.getOrDefault(tier, floor));
  }
}

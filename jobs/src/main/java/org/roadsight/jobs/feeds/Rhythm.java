package org.roadsight.jobs.feeds;

import com.google.common.collect.EvictingQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;

/** Learns how often a source has a new picture, to tell a slow one from a frozen one. */
final class Rhythm {
  private static final int FROZEN_FROM_COPY = 10;
  private static final int USUAL_GAPS = 3;
  private static final Duration WHILE_UNKNOWN = Duration.ofSeconds(90);

  private final Queue<Duration> gaps = EvictingQueue.create(5);
  private Instant changed = Instant.MIN;
  private long pictures;
  private long copies;
  private boolean frozen;

  void changed(Instant now) {
    // The first picture was already old when it came, so the gap after it is too short.
    if (++pictures > 2) {
      gaps.add(Duration.between(changed, now));
    }
    changed = now;
    copies = 1;
    frozen = false;
  }

  void repeated(Instant now) {
    frozen =
        ++copies >= FROZEN_FROM_COPY && Duration.between(changed, now).compareTo(patience()) >= 0;
  }

  /** Only its edges are new. Video can repeat a still road exactly, until its next key frame. */
  void ticked(Instant now) {
    repeated(now);
    frozen = frozen && !now.isBefore(changed.plus(WHILE_UNKNOWN));
  }

  boolean isFrozen() {
    return frozen;
  }

  private Duration patience() {
    return gaps.isEmpty()
        ? WHILE_UNKNOWN
        : gaps.stream().sorted().toList().get(gaps.size() / 2).multipliedBy(USUAL_GAPS);
  }
}

package org.roadsight.jobs.writing;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.roadsight.data.writing.Item;
import org.roadsight.jobs.writing.AnswerReview.Cursor;

/** Deals written items out, so that reviewers who work at the same time do not share each one. */
public final class AnswerQueue {
  private static final Duration HELD = Duration.ofMinutes(10);

  private record Hold(long item, Instant until) {}

  private final InstantSource clock;
  private final Map<String, Hold> byReviewer = new HashMap<>();

  public AnswerQueue(InstantSource clock) {
    this.clock = clock;
  }

  /** The reviewer's next item that is on nobody else's screen. If all are, the first of those. */
  public Optional<Item> next(AnswerReview review, Cursor cursor) {
    String reviewer = review.reviewer().toLowerCase(Locale.ROOT);
    Optional<Item> first = review.next(cursor);
    Optional<Item> free = first;
    while (free.isPresent() && !take(free.get(), reviewer)) {
      free = review.next(new Cursor(free.get().place(), free.get().id()));
    }
    return free.or(() -> first);
  }

  /** It takes the place of the reviewer's last item. */
  private synchronized boolean take(Item item, String reviewer) {
    Instant now = clock.instant();
    byReviewer.remove(reviewer);
    byReviewer.values().removeIf(it -> it.until().isBefore(now));
    boolean free = byReviewer.values().stream().noneMatch(it -> it.item() == item.id());
    if (free) {
      byReviewer.put(reviewer, new Hold(item.id(), now.plus(HELD)));
    }
    return free;
  }
}

package org.roadsight.app.console.answers;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.data.workspace.StandingStore;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Item.Place;
import org.roadsight.jobs.writing.AnswerReview;
import org.roadsight.jobs.writing.AnswerReview.Cursor;

/**
 * All that review.html shows.
 *
 * @param card null at the end of the queue
 * @param onward the query of the point in the queue from which it goes on
 * @param latest the reviewer's own decisions, newest first
 */
record ReviewPage(
    String address,
    @Nullable ItemCard card,
    String onward,
    List<Part> parts,
    boolean anyWritten,
    boolean anyWaiting,
    List<Notice> notices,
    List<Latest> latest) {
  private static final int MOST_LATEST = 5;
  private static final Map<Place, String> PARTS =
      ImmutableMap.of(
          Place.DISPUTED,
          "Disputed",
          Place.HELD_OUT,
          "Validation and test",
          Place.TRAINING,
          "Training",
          Place.CAPTION,
          "Captions",
          Place.REVIEWED,
          "Reviewed",
          Place.FAILED,
          "Failed a check");

  record Part(String title, String query, String count, boolean current) {}

  record Notice(String sentence, String address) {}

  /** It is contested if another reviewer has decided otherwise, before or since. */
  record Latest(
      String address,
      int version,
      String question,
      ItemCard.Opinion opinion,
      boolean contested,
      boolean newest) {
    static Latest of(Item item, String reviewer, boolean newest) {
      Decision own = item.decisionOf(reviewer).orElseThrow();
      return new Latest(
          ItemCard.address(item),
          item.version(),
          item.question(),
          ItemCard.Opinion.of(own),
          !item.decisions().stream().allMatch(own::agreesWith),
          newest);
    }
  }

  static ReviewPage of(
      AnswerReview review, Optional<Item> item, Cursor from, List<Notice> notices) {
    StandingStore standings = review.workspace().standings();
    Map<Place, Long> counts =
        standings.counts().stream()
            .collect(toMap(StandingStore.Count::place, StandingStore.Count::items, Long::sum));
    Place current = item.map(Item::place).orElse(null);
    // Someone who looks back at a decision of their own then wants the head of the queue again.
    Cursor onward =
        item.filter(it -> !it.stale() && it.decisionOf(review.reviewer()).isEmpty())
            .map(it -> new Cursor(it.place(), it.id()))
            .orElse(Cursor.START);
    List<Item> decided = standings.decidedBy(review.reviewer(), MOST_LATEST);
    return new ReviewPage(
        item.map(ItemCard::address).orElse("/answers?" + query(from)),
        item.map(it -> ItemCard.of(it, review)).orElse(null),
        query(onward),
        PARTS.entrySet().stream()
            .map(
                it ->
                    new Part(
                        it.getValue(),
                        query(new Cursor(it.getKey(), 0)),
                        Phrases.number(counts.getOrDefault(it.getKey(), 0L)),
                        it.getKey() == current))
            .toList(),
        counts.values().stream().anyMatch(it -> it > 0),
        item.isEmpty() && !from.equals(Cursor.START) && review.next(Cursor.START).isPresent(),
        notices,
        decided.stream()
            .filter(it -> it.decisionOf(review.reviewer()).isPresent())
            .map(it -> Latest.of(it, review.reviewer(), it.id() == decided.getFirst().id()))
            .toList());
  }

  private static String query(Cursor cursor) {
    return "part="
        + cursor.place().name().toLowerCase(Locale.ROOT)
        + (cursor.after() == 0 ? "" : "&after=" + cursor.after());
  }
}

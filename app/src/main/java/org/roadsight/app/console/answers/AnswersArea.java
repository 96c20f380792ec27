package org.roadsight.app.console.answers;

import com.google.common.primitives.Longs;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Vote;
import org.roadsight.jobs.writing.AnswerQueue;
import org.roadsight.jobs.writing.AnswerReview;
import org.roadsight.jobs.writing.AnswerReview.Cursor;

/** The queue of written items. A decision is answered with the next item, in one request. */
public final class AnswersArea implements Area {
  private final AnswerQueue queue = new AnswerQueue(InstantSource.system());

  @Override
  public void register(Routes routes) {
    routes.get("/answers", this::showNext);
    routes.get("/answers/items/{id}", this::showItem);
    routes.post("/answers/items/{id}", this::decide);
    routes.post("/answers/items/{id}/undo", this::undo);
    routes.get(
        "/answers/agreement",
        visit -> visit.page("Agreement", "answers/agreement", AgreementPage.of(visit.workspace())));
  }

  private void showNext(Visit visit) {
    AnswerReview review = review(visit);
    Cursor cursor = cursor(visit);
    show(visit, ReviewPage.of(review, queue.next(review, cursor), cursor, List.of()));
  }

  private void showItem(Visit visit) {
    AnswerReview review = review(visit);
    show(visit, ReviewPage.of(review, Optional.of(item(visit, review)), Cursor.START, List.of()));
  }

  private void decide(Visit visit) {
    AnswerReview review = review(visit);
    Item item = item(visit, review);
    Cursor cursor = cursor(visit);
    String note = visit.field("note").orElse("");
    // A writer's button carries its answer, which takes the place of the editor's.
    AnswerReview.Cast cast =
        visit.field("reject").isPresent()
            ? review.reject(item, version(visit), note)
            : review.answer(
                item,
                version(visit),
                visit.field("chosen").or(() -> visit.field("answer")).orElse(""),
                note);
    refuseConflict(cast, review);
    show(visit, ReviewPage.of(review, queue.next(review, cursor), cursor, surprises(cast)));
  }

  private void undo(Visit visit) {
    AnswerReview review = review(visit);
    AnswerReview.Cast cast = review.undo(item(visit, review), version(visit));
    refuseConflict(cast, review);
    visit.toast(
        cast.outcome() == Vote.Outcome.UNCHANGED ? "That was taken back already." : "Taken back.");
    show(visit, ReviewPage.of(review, Optional.of(cast.item()), Cursor.START, List.of()));
  }

  private static void refuseConflict(AnswerReview.Cast cast, AnswerReview review) {
    if (cast.outcome() == Vote.Outcome.CONFLICT) {
      throw Problem.conflict(
          "%s has decided this otherwise in another window or a sheet, and that stands. Reload to see it and change it."
              .formatted(review.reviewer()));
    }
  }

  /** What the reviewer could not know when deciding. */
  private static List<ReviewPage.Notice> surprises(AnswerReview.Cast cast) {
    Item item = cast.item();
    List<String> sentences = new ArrayList<>();
    for (Decision other : cast.unseen()) {
      sentences.add(
          "Meanwhile %s %s the last item. No decision replaces another's, and it is now %s."
              .formatted(other.reviewer(), ItemCard.deed(other), item.state().key()));
    }
    if (item.stale()) {
      sentences.add(
          "The labels of the last item have changed. Your decision is kept, and counts if they change back.");
    }
    return sentences.stream().map(it -> new ReviewPage.Notice(it, ItemCard.address(item))).toList();
  }

  private static void show(Visit visit, ReviewPage page) {
    visit.showAt(page.address(), "Answer review", "answers/review", page);
  }

  private static AnswerReview review(Visit visit) {
    return new AnswerReview(visit.workspace(), visit.user().name());
  }

  private static Item item(Visit visit, AnswerReview review) {
    return Optional.ofNullable(Longs.tryParse(visit.path("id")))
        .flatMap(review::item)
        .orElseThrow(() -> Problem.notFound("There is no such item in this workspace."));
  }

  private static int version(Visit visit) {
    return Math.clamp(visit.number("version").orElse(0L), 0, Integer.MAX_VALUE);
  }

  private static Cursor cursor(Visit visit) {
    return new Cursor(
        visit
            .choice("part", Item.Place.class)
            .filter(it -> it != Item.Place.STALE)
            .orElse(Cursor.START.place()),
        visit.number("after").orElse(0L));
  }
}

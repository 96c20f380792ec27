package org.roadsight.app.console.answers;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.writing.AnswerReader;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Fault;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.State;
import org.roadsight.jobs.writing.AnswerReview;

/**
 * One written item, as a reviewer sees it. Tones are CSS classes.
 *
 * @param proposal the text that the editor starts with
 * @param result what a dataset takes from it, once reviewers have accepted it
 */
record ItemCard(
    String address,
    int version,
    String kind,
    String side,
    String state,
    String tone,
    boolean stale,
    String question,
    List<Shown> pictures,
    List<Written> drafts,
    String proposal,
    String form,
    List<Opinion> opinions,
    List<String> result) {
  record Shown(String url, String name, String frame) {}

  /** The key is the digit that accepts it. The check is null if it passed them all. */
  record Written(int key, String writer, String text, @Nullable String check, String reason) {}

  record Opinion(String reviewer, String deed, String tone, String text, String note, String time) {
    static Opinion of(Decision decision) {
      Response response = decision.response();
      return new Opinion(
          decision.reviewer(),
          ItemCard.deed(decision),
          response == null ? "bad" : "good",
          response == null ? "" : response.text(),
          decision.note(),
          Phrases.moment(decision.time()));
    }
  }

  static ItemCard of(Item item, AnswerReview review) {
    return new ItemCard(
        address(item),
        item.version(),
        item.kind().key(),
        item.subject().side().key(),
        item.state().key(),
        tone(item.state()),
        item.stale(),
        item.question(),
        pictures(item),
        IntStream.range(0, item.drafts().size())
            .mapToObj(index -> written(item.drafts().get(index), index + 1))
            .toList(),
        item.decisionOf(review.reviewer())
            .map(Decision::response)
            .or(item::proposal)
            .map(Response::text)
            .orElse(""),
        AnswerReader.form(item.kind()),
        Lists.transform(item.decisions(), Opinion::of),
        item.state() == State.ACCEPTED
            ? Lists.transform(review.result(item), Response::text)
            : List.of());
  }

  static String address(Item item) {
    return "/answers/items/" + item.id();
  }

  static String deed(Decision decision) {
    return switch (decision.verdict()) {
      case ACCEPT -> "accepted";
      case AMEND -> "amended";
      case REJECT -> "rejected";
      case UNDO -> "took back a decision on";
    };
  }

  boolean several() {
    return pictures.size() > 1;
  }

  private static String tone(State state) {
    return switch (state) {
      case ACCEPTED -> "good";
      case DISPUTED -> "unsure";
      case REJECTED, FAILED -> "bad";
      case UNREVIEWED, STALE -> "";
    };
  }

  private static Written written(Draft draft, int key) {
    Fault fault = draft.fault();
    return new Written(
        key,
        draft.writer(),
        draft.response().text(),
        fault == null ? null : fault.check().key().replace('_', ' '),
        fault == null ? "" : fault.reason());
  }

  private static List<Shown> pictures(Item item) {
    DatasetFrame shown = item.subject().shown();
    return IntStream.range(0, shown.pixelHashes().size())
        .mapToObj(
            index ->
                new Shown(
                    PicturesArea.picture(shown.pixelHashes().get(index)),
                    shown.names().isEmpty()
                        ? item.subject().title()
                        : "Camera " + shown.names().get(index),
                    Visit.encoded(item.subject().frames().get(index))))
        .toList();
  }
}

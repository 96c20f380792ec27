package org.roadsight.jobs.writing;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.AnswerReader;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Decision.Verdict;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Item.Place;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.Subject;
import org.roadsight.data.writing.Vote;

/**
 * One reviewer's way through the written items, one at a time. Decisions are the same votes that a
 * review sheet casts.
 */
public record AnswerReview(Workspace workspace, String reviewer) {
  private static final int LONGEST_TEXT = 10_000;

  /** With so many stale subjects in a row, one pass over all is quicker than going on. */
  private static final int MOST_STALE = 50;

  /** A point in the queue: after this ID, in this place. */
  public record Cursor(Place place, long after) {
    public static final Cursor START = new Cursor(Place.QUEUE.getFirst(), 0);
  }

  /**
   * What came of a vote.
   *
   * @param item as it is now
   * @param unseen the decisions of others that came after the reviewer was shown it
   */
  public record Cast(Vote.Outcome outcome, Verdict verdict, Item item, List<Decision> unseen) {}

  /**
   * The next item that this reviewer has not decided. The failed checks are a queue of their own.
   */
  public Optional<Item> next(Cursor cursor) {
    Optional<Item> next = nextStored(cursor);
    for (int stale = 0; next.isPresent() && retire(next.get().subject()); stale++) {
      if (stale == MOST_STALE) {
        Basis.refresh(workspace);
        return nextStored(cursor);
      }
      next = nextStored(cursor);
    }
    return next;
  }

  /** With its staleness as of now. */
  public Optional<Item> item(long id) {
    return stored(id)
        .flatMap(it -> !it.stale() && retire(it.subject()) ? stored(id) : Optional.of(it));
  }

  /** Accepts the text if a writer or a reviewer has given it, and else takes it as an amendment. */
  public Cast answer(Item item, int seenVersion, String text, String note) {
    Response response =
        new AnswerReader(workspace.taxonomy())
            .read(item, limited(text))
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "The answer cannot be read. " + AnswerReader.form(item.kind())));
    boolean known = item.answers().anyMatch(it -> it.text().equals(response.text()));
    return cast(item, seenVersion, known ? Verdict.ACCEPT : Verdict.AMEND, response, note);
  }

  public Cast reject(Item item, int seenVersion, String note) {
    return cast(item, seenVersion, Verdict.REJECT, null, note);
  }

  public Cast undo(Item item, int seenVersion) {
    return cast(item, seenVersion, Verdict.UNDO, null, "");
  }

  /** What a dataset takes from the item, best first: LTD's top k of a risk analysis, else one. */
  public List<Response> result(Item item) {
    int most =
        item.kind() == Kind.RISK ? Prompts.read(workspace.resource(Prompts.FILE)).references() : 1;
    return item.references().stream().limit(most).toList();
  }

  private Cast cast(
      Item item, int seenVersion, Verdict verdict, @Nullable Response response, String note) {
    var decision = new Decision(reviewer, verdict, response, limited(note).strip(), Instant.now());
    Vote.Outcome outcome =
        workspace.reviews().cast(List.of(new Vote(item.id(), seenVersion, decision))).getFirst();
    Item now = stored(item.id()).orElseThrow();
    return new Cast(
        outcome,
        verdict,
        now,
        now.history().stream().skip(seenVersion).filter(it -> !it.isBy(reviewer)).toList());
  }

  private Optional<Item> nextStored(Cursor cursor) {
    List<Place> queue =
        Place.QUEUE.contains(cursor.place()) ? Place.QUEUE : List.of(cursor.place());
    return queue.stream()
        .skip(queue.indexOf(cursor.place()))
        .flatMap(
            place ->
                workspace
                    .standings()
                    .next(place, place == cursor.place() ? cursor.after() : 0, reviewer)
                    .stream())
        .findFirst();
  }

  private Optional<Item> stored(long id) {
    return workspace.reviews().items(List.of(id)).stream().findFirst();
  }

  /** Labels change while the console is open. True if the subject's have, and it is now stale. */
  private boolean retire(Subject subject) {
    boolean stale = !Basis.holdsFor(subject, workspace);
    if (stale) {
      workspace.writing().markStale(subject);
    }
    return stale;
  }

  private static String limited(String text) {
    if (text.length() > LONGEST_TEXT) {
      throw new RoadsightException(
          "An answer or a note can have up to 10,000 characters. Shorten it.");
    }
    return text;
  }
}

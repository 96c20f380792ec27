package org.roadsight.data.writing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;

/**
 * One question about one subject, with each writer's answer and each reviewer's decision. Its state
 * follows from these alone.
 *
 * @param stale whether the subject's labels or pixels have changed since
 * @param history all decisions, oldest first
 */
public record Item(
    long id,
    Subject subject,
    boolean stale,
    Kind kind,
    String question,
    List<Draft> drafts,
    List<Decision> history) {
  /** Where an item is filed. */
  public enum Place {
    DISPUTED,
    /** Only a review lets these into a dataset. */
    HELD_OUT,
    TRAINING,
    CAPTION,
    /** Open to further reviewers. */
    REVIEWED,
    FAILED,
    STALE;

    /** The parts of the review queue, in order. */
    public static final List<Place> QUEUE =
        List.of(DISPUTED, HELD_OUT, TRAINING, CAPTION, REVIEWED);
  }

  /** Its question without filler words, which no other item about the subject shares. */
  public String gist() {
    return Prose.gist(question);
  }

  /** Rises with each decision. */
  public int version() {
    return history.size();
  }

  public Item after(Decision decision) {
    List<Decision> longer = Stream.concat(history.stream(), Stream.of(decision)).toList();
    return new Item(id, subject, stale, kind, question, drafts, longer);
  }

  /** The decision that counts for each reviewer, in the order in which they first came. */
  public List<Decision> decisions() {
    Map<String, List<Decision>> byReviewer = new LinkedHashMap<>();
    for (Decision decision : history) {
      List<Decision> own = byReviewer.computeIfAbsent(decision.by(), _ -> new ArrayList<>());
      if (decision.verdict() == Decision.Verdict.UNDO) {
        own.removeLast();
      } else {
        own.add(decision);
      }
    }
    return byReviewer.values().stream().filter(it -> !it.isEmpty()).map(List::getLast).toList();
  }

  public Optional<Decision> decisionOf(String reviewer) {
    return decisions().stream().filter(it -> it.isBy(reviewer)).findFirst();
  }

  public State state() {
    if (stale) {
      return State.STALE;
    }
    if (!decisions().isEmpty()) {
      return new Agreement(decisions()).state();
    }
    if (drafts.isEmpty()) {
      return State.STALE;
    }
    if (passed().isEmpty()) {
      return State.FAILED;
    }
    return agree(drafts.stream().filter(Draft::takesASide).toList())
        ? State.UNREVIEWED
        : State.DISPUTED;
  }

  public Place place() {
    return switch (state()) {
      case DISPUTED -> Place.DISPUTED;
      case UNREVIEWED ->
          kind.task() == Task.CAPTION
              ? Place.CAPTION
              : subject.side() == Side.TRAIN ? Place.TRAINING : Place.HELD_OUT;
      case ACCEPTED, REJECTED -> Place.REVIEWED;
      case FAILED -> Place.FAILED;
      case STALE -> Place.STALE;
    };
  }

  /**
   * The answers that may go into a dataset, best first: the reviewers', or before any review that
   * of the first writer who passed the checks, unless another who passed them disagrees.
   */
  public List<Response> references() {
    if (state() == State.ACCEPTED) {
      return new Agreement(decisions()).ranked();
    }
    return !stale && decisions().isEmpty() && agree(passed())
        ? passed().stream().limit(1).map(Draft::response).toList()
        : List.of();
  }

  /** The answer that a reviewer is asked about. Empty only if its writers have withdrawn theirs. */
  public Optional<Response> proposal() {
    return new Agreement(decisions())
        .ranked().stream()
            .findFirst()
            .or(() -> passed().stream().map(Draft::response).findFirst())
            .or(() -> drafts.stream().map(Draft::response).findFirst());
  }

  /** Every answer that a writer or a reviewer has given. */
  public Stream<Response> answers() {
    return Stream.concat(
        drafts.stream().map(Draft::response),
        history.stream().map(Decision::response).filter(Objects::nonNull));
  }

  /** The text that an optimized caption may have been written from. */
  public Optional<String> toldToCaption() {
    boolean told = kind == Kind.BASE_CAPTION || (kind.isYesOrNo() && state() == State.ACCEPTED);
    return references().stream().findFirst().map(Response::text).filter(_ -> told);
  }

  private List<Draft> passed() {
    return drafts.stream().filter(Draft::passed).toList();
  }

  private static boolean agree(List<Draft> drafts) {
    return drafts.stream()
        .allMatch(one -> drafts.stream().allMatch(it -> it.response().agreesWith(one.response())));
  }
}

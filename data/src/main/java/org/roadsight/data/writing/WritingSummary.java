package org.roadsight.data.writing;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Map;

/**
 * What has been written in a workspace, and how far its review has come.
 *
 * @param writers by name
 * @param items the number of items in each state that has any
 * @param reviewers how many people have decided anything
 */
public record WritingSummary(List<Acceptance> writers, Map<State, Long> items, int reviewers) {
  /**
   * One writer's record, over all that is not stale.
   *
   * @param passed how many of its answers passed every check
   * @param faults how many failed each check that any did
   * @param reviewed how many of those that passed have been accepted, amended or rejected
   * @param upheld how many of these the reviewers kept, word for word
   * @param setAside how often it gave no usable reply
   */
  public record Acceptance(
      String writer,
      long written,
      long passed,
      Map<Fault.Check, Long> faults,
      long reviewed,
      long upheld,
      long setAside) {}

  /** A writer that gave no usable reply in one step for the frame or triple of this name. */
  public record SetAside(String writer, String file, String step, String reason) {}

  @JsonIgnore
  public boolean isEmpty() {
    return writers.isEmpty() && items.isEmpty();
  }

  public long count(State state) {
    return items.getOrDefault(state, 0L);
  }

  /** The items that reviewers have settled. */
  public long reviewed() {
    return count(State.ACCEPTED) + count(State.REJECTED);
  }

  /** The items that wait for a reviewer. */
  public long waiting() {
    return count(State.DISPUTED) + count(State.UNREVIEWED);
  }
}

package org.roadsight.data.writing;

import java.time.Instant;
import java.util.List;

/**
 * What each reviewer has decided, and how often each two agree. Only decisions that stand count.
 */
public record Panel(List<Reviewer> reviewers, List<Pair> pairs) {
  public record Reviewer(String name, long accepted, long amended, long rejected, Instant latest) {}

  /** Of the items that both have decided, they agree on some. */
  public record Pair(String one, String other, int both, int agreed) {}
}

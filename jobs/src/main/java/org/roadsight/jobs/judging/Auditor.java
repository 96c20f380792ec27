package org.roadsight.jobs.judging;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.roadsight.data.judging.Audit;
import org.roadsight.data.judging.Audit.Opinion;

/** One person's way through an audit, a verdict at a time. */
public record Auditor(Audit audit, String name) {
  private static final Object ONE_AT_A_TIME = new Object();

  /** Empty if the user is not among its auditors. Capitals do not count. */
  public static Optional<Auditor> of(Audit audit, String user) {
    return audit.auditors().stream()
        .filter(user::equalsIgnoreCase)
        .findFirst()
        .map(it -> new Auditor(audit, it));
  }

  /** The first verdict after this one that has no opinion, going round to the start. */
  public OptionalInt next(int after) {
    Set<Integer> done = audit.opinionsOf(name).keySet();
    int size = audit.sample().size();
    return IntStream.range(0, size)
        .map(it -> (after + it) % size + 1)
        .filter(it -> !done.contains(it))
        .findFirst();
  }

  /** False, and nothing is stored, if the opinion has changed since the version that was seen. */
  public boolean give(int verdict, long seenVersion, boolean reasonable, String comment) {
    return unlessChanged(
        verdict,
        seenVersion,
        () -> audit.give(new Opinion(name, verdict, reasonable, comment.strip())));
  }

  /** False in the same case. */
  public boolean takeBack(int verdict, long seenVersion) {
    return unlessChanged(
        verdict,
        seenVersion,
        () -> Optional.ofNullable(audit.opinionsOf(name).get(verdict)).ifPresent(audit::takeBack));
  }

  private boolean unlessChanged(int verdict, long seenVersion, Runnable change) {
    synchronized (ONE_AT_A_TIME) {
      boolean current = audit.version(name, verdict) == seenVersion;
      if (current) {
        change.run();
      }
      return current;
    }
  }
}

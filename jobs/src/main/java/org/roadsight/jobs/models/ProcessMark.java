package org.roadsight.jobs.models;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Names a process to other processes, and to later ones. The time tells it from one that got the
 * same number after it ended.
 */
public record ProcessMark(long pid, Instant started) {
  /** Each JVM works out a process's start from the clock, which may be set in between. */
  private static final Duration SLACK = Duration.ofSeconds(30);

  public static ProcessMark of(ProcessHandle process) {
    return new ProcessMark(process.pid(), process.info().startInstant().orElseGet(Instant::now));
  }

  public boolean isSameAs(ProcessMark other) {
    return pid == other.pid && Duration.between(started, other.started).abs().compareTo(SLACK) < 0;
  }

  /** Empty once it has ended. One that nobody has reaped is still listed, without a command. */
  public Optional<ProcessHandle> alive() {
    return ProcessHandle.of(pid).filter(it -> it.info().command().isPresent() && isSameAs(of(it)));
  }
}

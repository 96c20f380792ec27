package org.roadsight.jobs.background;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.models.ProcessMark;

/**
 * One start of a stage, as it stands at a moment.
 *
 * @param stop who asked it to stop, if anyone did
 */
public record Job(
    int number, Order order, @Nullable Signature stop, boolean alive, Logbook.Entry progress) {
  public record Signature(String user, Instant time) {}

  /**
   * What was started.
   *
   * @param arguments those after the command's name, without the workspace
   * @param continues the number of the job that it goes on from
   */
  public record Order(
      Stage stage,
      List<String> arguments,
      Signature start,
      @Nullable Integer continues,
      ProcessMark process) {}

  public enum State {
    RUNNING,
    /** Asked to stop, and saving its work. */
    STOPPING,
    DONE,
    /** It ended by itself, and said why. */
    FAILED,
    STOPPED,
    /** Its process is gone without a last word: a crash, a kill or a power cut. */
    DIED;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public State state() {
    Logbook.Ending ending = progress.ending();
    boolean told = stop != null || progress.signalled();
    if (alive) {
      return told ? State.STOPPING : State.RUNNING;
    }
    if (ending != null && ending.succeeded()) {
      return State.DONE;
    }
    if (told) {
      return State.STOPPED;
    }
    return ending == null ? State.DIED : State.FAILED;
  }

  public boolean canGoOn() {
    return !alive && state() != State.DONE;
  }

  /** Until now, or until its last sign of life. */
  public Duration elapsed() {
    return Duration.between(order.start().time(), alive ? Instant.now() : progress.time());
  }
}

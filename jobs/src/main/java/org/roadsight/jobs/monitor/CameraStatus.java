package org.roadsight.jobs.monitor;

import java.util.Optional;
import org.roadsight.data.checks.Attention;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Outlook;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.scene.Camera;
import org.roadsight.jobs.feeds.CameraState;

/**
 * All that the monitor knows of one camera at one moment.
 *
 * @param outlook what may be said of it; never work that out from the other parts
 */
public record CameraStatus(Camera camera, CameraState state, Attention attention, Outlook outlook) {
  static CameraStatus of(
      Camera camera,
      CameraState state,
      Attention attention,
      boolean hasIncident,
      boolean allWatched) {
    return new CameraStatus(
        camera, state, attention, outlook(state, attention, hasIncident, allWatched));
  }

  public String id() {
    return camera.id();
  }

  /** Why nothing that happens there would be noticed, as a clause, if that is so. */
  public Optional<String> lapse() {
    Check last = attention.lastCheck();
    if (state.health().isBlind()) {
      return Optional.of(
          state.health().words() + (state.why().isEmpty() ? "" : ": " + state.why()));
    }
    if (attention.overdue() || last == null) {
      return Optional.of("its check is overdue");
    }
    return Optional.of("the model gave no answer").filter(_ -> last.unanswered());
  }

  private static Outlook outlook(
      CameraState state, Attention attention, boolean hasIncident, boolean allWatched) {
    Check last = attention.lastCheck();
    if (state.health().isBlind()) {
      return Outlook.BLIND;
    }
    if (attention.overdue() || last == null) {
      return Outlook.UNCHECKED;
    }
    if (hasIncident || last.suspect()) {
      return Outlook.SUSPECT;
    }
    if (!last.quiet() || last.readings().stream().noneMatch(Reading::validated)) {
      return Outlook.UNCHECKED;
    }
    return allWatched ? Outlook.CLEAR : Outlook.PARTLY_CLEAR;
  }
}

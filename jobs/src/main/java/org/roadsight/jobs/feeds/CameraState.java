package org.roadsight.jobs.feeds;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Health;

/**
 * How a camera was doing when somebody asked.
 *
 * @param since when it came to have this health
 * @param why a clause that is fit to show, as in "it refuses the password". It holds no address,
 *     and is empty if there is nothing to say.
 * @param lastGood when the last new picture of the road came
 * @param starting whether it is offline only because its first picture is not yet overdue
 */
public record CameraState(
    String camera,
    Health health,
    Instant since,
    String why,
    @Nullable Instant lastGood,
    boolean starting) {
  /** The age of the last good frame, if there has been one. */
  public Optional<Duration> age(Instant now) {
    return Optional.ofNullable(lastGood).map(it -> Duration.between(it, now));
  }
}

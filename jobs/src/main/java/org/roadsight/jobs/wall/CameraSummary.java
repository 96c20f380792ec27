package org.roadsight.jobs.wall;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.checks.Check;
import org.roadsight.data.scene.Health;
import org.roadsight.jobs.monitor.CameraStatus;

/**
 * A camera as other programs get it. It has no address, which may hold a password.
 *
 * @param reason why it is not being watched, if it is not
 * @param incidents the IDs of its open ones
 */
public record CameraSummary(
    String id,
    @Nullable String name,
    Health health,
    String outlook,
    @Nullable String reason,
    @JsonProperty("last_good_frame") @Nullable Instant lastGoodFrame,
    @JsonProperty("last_checked_frame") @Nullable Instant lastCheckedFrame,
    @JsonProperty("checked_every_seconds") @Nullable Double checkedEverySeconds,
    @Nullable String question,
    List<String> incidents) {
  public static CameraSummary of(CameraStatus status, List<String> incidents) {
    Check last = status.attention().lastCheck();
    Duration every = status.attention().checkedEvery();
    return new CameraSummary(
        status.id(),
        status.camera().name(),
        status.state().health(),
        status.outlook().words(),
        status.lapse().orElse(null),
        status.state().lastGood(),
        last == null ? null : last.time(),
        every == null ? null : every.toMillis() / 1000.0,
        status.attention().question(),
        incidents);
  }
}

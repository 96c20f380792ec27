package org.roadsight.app.console.wall;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.checks.Outlook;
import org.roadsight.jobs.monitor.CameraStatus;

/**
 * A camera as the wall shows it.
 *
 * @param frame the number of its newest picture, if it has one
 */
record Tile(CameraStatus status, @Nullable Long frame, When when) {
  static String address(String camera) {
    return "/wall/camera?id=" + Visit.encoded(camera);
  }

  static String hue(Outlook outlook) {
    return switch (outlook) {
      case BLIND -> "blind";
      case UNCHECKED -> "unsure";
      case SUSPECT -> "bad";
      case PARTLY_CLEAR, CLEAR -> "good";
    };
  }

  /** Fit to be an element's ID, which a camera's own may not be. */
  public String key() {
    return "c" + Hashing.farmHashFingerprint64().hashString(id(), StandardCharsets.UTF_8);
  }

  public String id() {
    return status.id();
  }

  public @Nullable String name() {
    return status.camera().name();
  }

  public String page() {
    return address(id());
  }

  public String picture() {
    return "/wall/picture?id=" + Visit.encoded(id());
  }

  public String colour() {
    return hue(status.outlook());
  }

  public String outlook() {
    return status.outlook().words();
  }

  public String health() {
    return status.state().health().words();
  }

  public @Nullable String lapse() {
    boolean waiting = !status.state().health().isBlind() && status.attention().lastCheck() == null;
    return waiting ? "it has not been checked yet" : status.lapse().orElse(null);
  }

  public String age() {
    return when.ago(status.state().lastGood());
  }

  public String pace() {
    Duration every = status.attention().checkedEvery();
    if (status.attention().lastCheck() == null) {
      return "never";
    }
    return every == null || status.lapse().isPresent()
        ? when.ago(status.attention().lastCheck().time())
        : "every " + When.length(every);
  }

  public @Nullable String question() {
    return status.attention().question();
  }
}

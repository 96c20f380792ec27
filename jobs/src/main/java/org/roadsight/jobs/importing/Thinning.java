package org.roadsight.jobs.importing;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Motion;

/** Chooses among one video's frames: one in each interval, and of those the ones that are new. */
final class Thinning {
  /** Times are sums of fractions, and may fall just short of the second that they mean. */
  private static final double ROUNDING_SECONDS = 1e-4;

  private final double every;
  private final Motion.Area ignored;
  private long lastInterval = -1;
  private @Nullable Luma last;
  private List<String> lastGist = List.of();

  Thinning(Duration every, List<Zone> ignoredZones) {
    this.every = every.toNanos() / 1e9;
    this.ignored = (x, y) -> ignoredZones.stream().anyMatch(zone -> zone.contains(x, y));
  }

  /** Whether this is the first frame offered in its interval. */
  boolean isDue(double seconds) {
    long interval = every == 0 ? lastInterval + 1 : (long) ((seconds + ROUNDING_SECONDS) / every);
    boolean due = interval > lastInterval;
    lastInterval = interval;
    return due;
  }

  /** Whether its picture or labels differ from the last frame that did, so slow changes add up. */
  boolean isNew(Luma luma, PlannedFrame planned) {
    List<String> gist = PlannedVideo.gist(planned);
    if (last != null && gist.equals(lastGist) && !Motion.between(last, luma, ignored)) {
      return false;
    }
    last = luma;
    lastGist = gist;
    return true;
  }
}

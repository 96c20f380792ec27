package org.roadsight.jobs.feeds;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.Map;

/** One camera of a {@link SingaporeListing}. Its picture is fetched only when it is a new one. */
final class SingaporeCamera implements Source {
  /** Links expire after five minutes. */
  private static final Duration OLDEST_LIST = Duration.ofMinutes(1);

  private static final Duration OLDEST_AFTER_FAILURE = Duration.ofSeconds(10);

  /** The feeds are always some minutes behind. */
  private static final Duration MOST_LAG = Duration.ofMinutes(15);

  private final SingaporeListing listing;
  private final String id;
  private final Web web;
  private final Duration oldest;
  private String version = "";
  private boolean failed;

  SingaporeCamera(SingaporeListing listing, String id, Web web, Duration every) {
    this.listing = listing;
    this.id = id;
    this.web = web;
    // A little under the interval, so that each round's first camera asks anew for all.
    oldest = Comparators.min(every.multipliedBy(3).dividedBy(4), OLDEST_LIST);
  }

  @Override
  public void read(Outlet outlet) throws Outage, InterruptedException {
    Duration allowed = failed ? Comparators.min(oldest, OLDEST_AFTER_FAILURE) : oldest;
    failed = true;
    take(listing.entry(id, allowed), outlet);
    failed = false;
  }

  private void take(SingaporeListing.Entry entry, Outlet outlet)
      throws Outage, InterruptedException {
    if (!entry.link().matches("(?i)https?://.+")) {
      throw new Outage("its feed has no link to its picture");
    }
    boolean late = entry.lag().compareTo(MOST_LAG) > 0;
    if (entry.version().equals(version)) {
      if (!late) {
        outlet.unchanged();
      }
    } else if (web.get(Address.parse(entry.link()), Map.of()) instanceof Web.Body body) {
      outlet.file(body.bytes(), late ? entry.lag() : Duration.ZERO);
      version = entry.version();
    } else {
      throw new Outage("its link gives no picture");
    }
  }
}

package org.roadsight.jobs.feeds;

/** Why a source gives no picture. It has no cause, since libraries' messages quote addresses. */
final class Outage extends Exception {
  private final String why;

  /** A clause that is fit to show, as in "it refuses the connection". */
  Outage(String why) {
    super(why);
    this.why = why;
  }

  String why() {
    return why;
  }
}

package org.roadsight.jobs.feeds;

/** Where one camera's pictures come from. One thread at a time reads it, and may block. */
interface Source {
  /**
   * Polls once and returns, or goes on for as long as a stream does. It is called again when the
   * next picture is due, or after a pause if it failed.
   */
  void read(Outlet outlet) throws Outage, InterruptedException;
}

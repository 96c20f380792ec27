package org.roadsight.jobs.monitor;

import org.roadsight.jobs.looking.Looker;

/**
 * What the monitor reports to: stored incidents, or a backtest's record. It must be thread-safe.
 */
public interface Alerts extends Looker.Listener {
  /**
   * The camera has stopped being watched, or the reason has changed. It is a clause fit to show.
   */
  void blind(String camera, String reason);

  /** It is watched again, or for the first time. */
  void seeing(String camera);
}

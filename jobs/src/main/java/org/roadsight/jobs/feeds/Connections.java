package org.roadsight.jobs.feeds;

import java.nio.file.Path;

/** Reads every camera's source into the feeds, on threads of its own, until it is closed. */
public final class Connections implements AutoCloseable {
  private Connections() {}

  /**
   * Returns at once.
   *
   * @param folder that of the camera file, from which its relative paths start
   */
  public static Connections open(Feeds feeds, Path folder) {
    feeds.cameras().forEach(it -> feeds.fail(it.id(), "no reader takes its source in " + folder));
    return new Connections();
  }

  @Override
  public void close() {}
}

package org.roadsight.jobs.notifying;

import java.io.IOException;
import java.time.Duration;
import org.roadsight.data.incidents.Message;

/** A way to one destination, for one thread. */
interface Channel extends AutoCloseable {
  Duration TIMEOUT = Duration.ofSeconds(10);

  /**
   * Returns once the other side has taken the message.
   *
   * @throws IOException with a clause that is fit to show: it holds no address and no secret
   */
  void send(Message message) throws IOException, InterruptedException;

  @Override
  void close();
}

package org.roadsight.spark;

import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;

/**
 * What a Spark task does with some items of a stage.
 *
 * @param token a file that the driver has just made in the workspace, as a URI
 * @param files those that the items name and the driver can read
 */
record Errand(Broadcast<byte[]> stage, URI token, List<URI> files)
    implements Function<byte[], Errand.Report> {
  /**
   * @param nanoseconds that the items took, without loading
   * @param failure what the user has to mend, or empty. No other executor would do better.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Report(byte[] results, long nanoseconds, String failure) implements Serializable {}

  @Override
  public Report call(byte[] items) throws InterruptedException, ExecutionException {
    TaskContext task = TaskContext.get();
    return Desk.OWN.run(this, Wire.read(items), task);
  }
}

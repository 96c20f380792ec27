package org.roadsight.spark;

import com.google.common.base.Throwables;
import org.roadsight.core.RoadsightException;

/** Spark's failures in the user's words. */
final class Failures {
  private Failures() {}

  static RoadsightException ofTask(Throwable failure) {
    String all = Throwables.getStackTraceAsString(failure);
    if (all.contains("ClassNotFoundException: org.roadsight")) {
      return new RoadsightException(
          "An executor cannot see %s. Put its folder on storage that every worker has at that path."
              .formatted(Jars.own()),
          failure);
    }
    if (all.contains(UnsupportedClassVersionError.class.getName())) {
      return new RoadsightException(
          "An executor runs an old Java. Start Spark's workers with JAVA_HOME at a Java 25.",
          failure);
    }
    return new RoadsightException(
        "Spark gave up (%s). The same command goes on from here.".formatted(gist(failure)),
        failure);
  }

  /** Spark's messages go on with a stack trace. */
  static String gist(Throwable failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }
}

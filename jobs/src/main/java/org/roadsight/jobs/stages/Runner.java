package org.roadsight.jobs.stages;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;

/** Decides where workers run. Whoever made it closes it. */
public interface Runner extends AutoCloseable {
  /** In this process. */
  Runner THREADS =
      new Runner() {
        @Override
        public <I, R> Worker<I, R> open(
            Supplier<Worker<I, R>> here, Supplier<Stage<I, R>> elsewhere) {
          return here.get();
        }
      };

  /**
   * Both ways lead to the same worker, and only one is taken.
   *
   * @param here makes it from what this process has already loaded
   */
  <I, R> Worker<I, R> open(Supplier<Worker<I, R>> here, Supplier<Stage<I, R>> elsewhere);

  @Override
  default void close() {}

  /** On Apache Spark, if {@code roadsight-spark} is on the class path. */
  static Runner spark(String master, Progress progress) {
    try {
      return Class.forName("org.roadsight.spark.SparkRunner")
          .asSubclass(Runner.class)
          .getConstructor(String.class, Progress.class)
          .newInstance(master, progress);
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(e.getTargetException());
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException | NoClassDefFoundError e) {
      throw new RoadsightException(
          "This build has no Spark. Use ./roadsight in a checkout, which adds it for --spark.", e);
    }
  }
}

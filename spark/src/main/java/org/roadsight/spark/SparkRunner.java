package org.roadsight.spark;

import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * One Spark application. It finds the master at once, but takes executors only when there is work.
 * One thread uses it.
 */
public final class SparkRunner implements Runner {
  private final SparkConf settings;
  private final Progress progress;
  private @Nullable JavaSparkContext context;

  public SparkRunner(String master, Progress progress) {
    this.settings = SparkSettings.of(Master.at(master));
    this.progress = progress;
  }

  @Override
  public <I, R> Worker<I, R> open(Supplier<Worker<I, R>> here, Supplier<Stage<I, R>> elsewhere) {
    if (context == null) {
      context = start();
    }
    return new RemoteWorker<>(context, elsewhere.get(), progress);
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }

  private JavaSparkContext start() {
    try {
      return new JavaSparkContext(settings);
    } catch (Exception e) { // Scala throws checked exceptions without declaring them.
      throw new RoadsightException(
          "Spark did not start on %s (%s). Check --spark, and that the cluster runs Spark 4.3."
              .formatted(settings.get("spark.master"), Failures.gist(e)),
          e);
    }
  }
}

package org.roadsight.app.cli;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.stages.Runner;
import picocli.CommandLine.Option;

/** The option of every command that can do its per-frame work on a cluster. */
final class SparkFlag {
  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      order = 90,
      description = "Do the per-frame work on Apache Spark, as in spark://HOST:7077.")
  private @Nullable String master;

  <T> T with(Terminal terminal, Function<Runner, T> job) {
    try (Runner runner =
        master == null ? Runner.THREADS : Runner.spark(master, terminal.progress())) {
      return job.apply(runner);
    }
  }

  /** As it is typed after a command, if it was. */
  String typed() {
    return master == null ? "" : " --spark " + Terminal.quoted(master);
  }
}

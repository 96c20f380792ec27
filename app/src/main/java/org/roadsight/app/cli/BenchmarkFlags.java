package org.roadsight.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.published.BoxScale;
import org.roadsight.jobs.published.BenchmarkOptions;
import picocli.CommandLine.Option;

/** The options of {@code import} that only a published benchmark takes. */
final class BenchmarkFlags {
  @Option(
      names = "--dataset",
      paramLabel = "NAME",
      description = "For a benchmark: another name than its own.")
  private @Nullable String dataset;

  @Option(
      names = "--pictures",
      paramLabel = "DIR",
      description = "For a benchmark: where its pictures are, if not with its annotations.")
  private @Nullable Path pictures;

  @Option(
      names = "--hold-out",
      description = "For a benchmark with no test side: test on a tenth of it.")
  private boolean holdOut;

  @Option(
      names = "--box-scale",
      paramLabel = "SCALE",
      description = "For LTD's boxes: resized, thousandths, pixels or unit. Default: inferred.")
  private @Nullable BoxScale boxScale;

  BenchmarkOptions options() {
    return new BenchmarkOptions(dataset, pictures, boxScale, holdOut);
  }
}

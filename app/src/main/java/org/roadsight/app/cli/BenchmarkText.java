package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;

/** What {@code import} says of the benchmarks that it has made datasets of. */
final class BenchmarkText {
  private BenchmarkText() {}

  static String of(List<Dataset> datasets) {
    return datasets.stream()
        .flatMap(
            dataset ->
                dataset.summary().limits().stream().map(it -> dataset.name() + ": " + it + "\n"))
        .collect(joining("", "\n", ""));
  }

  static String nextCommand(Dataset dataset) {
    return (dataset.summary().of(Side.TEST).frames() > 0 ? "eval" : "train")
        + " --dataset "
        + dataset.name();
  }
}

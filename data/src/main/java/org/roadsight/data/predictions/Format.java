package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Task;

/** What a file of predictions answers. */
public enum Format {
  MITS(Benchmark.MITS, null),
  LTD_GROUNDING(Benchmark.LTD, Task.GROUNDING),
  LTD_CAMERA(Benchmark.LTD, Task.CAMERA_ID),
  LTD_RISK(Benchmark.LTD, Task.RISK),
  LINGOQA(Benchmark.LINGOQA, Task.DRIVING_QA),
  CODA_LM(Benchmark.CODA_LM, null),
  OMNIDRIVE(Benchmark.OMNIDRIVE, null),
  /** Bare texts, one a line. */
  TEXT(null, Task.CAPTION);

  private final @Nullable Benchmark benchmark;

  /** Null if it has several. */
  final @Nullable Task task;

  Format(@Nullable Benchmark benchmark, @Nullable Task task) {
    this.benchmark = benchmark;
    this.task = task;
  }

  public static Format named(String key) {
    List<String> keys = Arrays.stream(values()).map(Format::key).toList();
    int index = keys.indexOf(key.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new RoadsightException(
          "There is no format \"%s\". Choose one of %s.".formatted(key, String.join(", ", keys)));
    }
    return values()[index];
  }

  /** The name that users type. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Whether this can only be the benchmark's own annotations: a Parquet file or a folder of them.
   */
  public boolean isAnnotations(Path path) {
    return path.toString().endsWith(".parquet")
        || (Files.isDirectory(path) && Submission.filesIn(this, path).isEmpty());
  }

  Benchmark benchmark() {
    return requireNonNull(benchmark);
  }

  /** Whether a model has a file for each task, in which IDs start afresh. */
  boolean hasFilePerTask() {
    return this == CODA_LM || this == OMNIDRIVE;
  }
}

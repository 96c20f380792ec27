package org.roadsight.jobs.published;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.published.BoxScale;

/**
 * How to read a benchmark.
 *
 * @param dataset the name to give it; null for the benchmark's own
 * @param pictures the folder under which they are; null if they are with the annotations
 * @param boxScale that of LTD's boxes; null to infer it from their numbers
 * @param holdOut whether to take a tenth of the training side for testing, if there is no test side
 */
public record BenchmarkOptions(
    @Nullable String dataset,
    @Nullable Path pictures,
    @Nullable BoxScale boxScale,
    boolean holdOut) {
  public static final BenchmarkOptions DEFAULT = new BenchmarkOptions(null, null, null, false);
}

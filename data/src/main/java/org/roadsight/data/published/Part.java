package org.roadsight.data.published;

import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.scene.Side;

/**
 * A file or folder of annotations, all on one side of the split.
 *
 * @param side null if its name does not tell
 * @param copy whether it is a conversion or a subset of other files of the benchmark
 * @param items opens a stream, which must be closed
 */
public record Part(
    Benchmark benchmark,
    Path path,
    @Nullable Side side,
    boolean copy,
    Supplier<Stream<Item>> items) {
  Part on(Side other) {
    return new Part(benchmark, path, other, copy, items);
  }
}

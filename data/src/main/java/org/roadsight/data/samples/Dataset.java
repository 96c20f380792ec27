package org.roadsight.data.samples;

import java.util.Optional;

/**
 * A frozen set of samples. Runs and reports name it by its name and hash.
 *
 * @param hash SHA-256 of its frames, their sides and pixels, and its samples
 * @param revision what it was made from: the revision of the workspace's frames, or the key of the
 *     benchmark that was imported
 */
public record Dataset(String name, String hash, String revision, Summary summary) {
  public static final String DEFAULT_NAME = "default";

  /** The benchmark that it is, unless it was generated. */
  public Optional<Benchmark> benchmark() {
    return Benchmark.find(revision);
  }

  /** Whether the frames have changed since it was generated. A benchmark stays as published. */
  public boolean isStale(String framesRevision) {
    return benchmark().isEmpty() && !revision.equals(framesRevision);
  }

  /** Enough of the hash to tell datasets apart by eye. */
  public String shortHash() {
    return hash.substring(0, 12);
  }
}

package org.roadsight.jobs.stages;

import java.util.List;

/**
 * The database-free part of a stage, with its models loaded. Items and results are records of plain
 * values, and working on an item twice does no harm.
 */
@FunctionalInterface
public interface Worker<I, R> extends AutoCloseable {
  /** Hands on the results in the order of their items, on the calling thread, as they are made. */
  void work(List<I> items, Sink<R> sink);

  @Override
  default void close() {}
}

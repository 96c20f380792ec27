package org.roadsight.jobs.stages;

/** Where a worker's results go. To stop the work at once, it throws. */
@FunctionalInterface
public interface Sink<R> {
  void accept(R result);

  /** Once this is false, the worker may leave the remaining items. */
  default boolean wantsMore() {
    return true;
  }
}

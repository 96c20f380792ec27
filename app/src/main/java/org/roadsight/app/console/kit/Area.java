package org.roadsight.app.console.kit;

/** A part of the console. Its handlers run on many threads at once. */
public interface Area extends AutoCloseable {
  void register(Routes routes);

  /** Called once, when the server stops and before it drops its connections. */
  @Override
  default void close() {}
}

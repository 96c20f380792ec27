package org.roadsight.data.published;

import java.io.Closeable;
import java.io.IOException;

/** Fills a folder with the rows of one side of a dataset, in one layout. */
public interface RowWriter extends Closeable {
  void add(Row row) throws IOException;

  @Override
  default void close() throws IOException {}
}

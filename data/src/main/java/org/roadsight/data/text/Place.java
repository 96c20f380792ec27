package org.roadsight.data.text;

import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/** Where something stands in a file, counted from 1. */
public record Place(Path file, int line, int column) {
  /** Programs write whole files on one line, and only then does the column help. */
  private static final int LONG_LINE = 200;

  public static Place of(Path file, int line) {
    return new Place(file, line, 1);
  }

  public RoadsightException error(String problem) {
    return new RoadsightException(this + ": " + problem);
  }

  @Override
  public String toString() {
    return file + ", line " + line + (column > LONG_LINE ? ", column " + column : "");
  }
}

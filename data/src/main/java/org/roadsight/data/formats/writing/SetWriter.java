package org.roadsight.data.formats.writing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes the label files of one format into a folder that already holds the pictures. */
public interface SetWriter {
  void write(Path folder, List<String> classes, List<Page> pages) throws IOException;

  /** Tells a reviewer how a frame that was skipped stays unreviewed. */
  default String onSkipping() {
    return "Frames that come back unchanged stay unreviewed, unless you import with --all-checked.";
  }
}

package org.roadsight.jobs.importing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.roadsight.data.workspace.StoredFrame;

/**
 * What a stored picture was made from. While it stays the same, the original is not opened again.
 *
 * @param file the original's size and time
 * @param settings as {@link Intake#settings}
 */
record Stamp(String file, String settings) {
  static Stamp of(Path original, String settings) {
    try {
      var attributes = Files.readAttributes(original, BasicFileAttributes.class);
      return new Stamp(attributes.size() + " " + attributes.lastModifiedTime(), settings);
    } catch (IOException _) {
      // Equals no stored stamp, so the file is opened, and that names the cause.
      return new Stamp("unreadable", settings);
    }
  }

  String text() {
    return file + "|" + settings;
  }

  boolean hasSameOriginalAs(StoredFrame stored) {
    return stored.fileStamp().startsWith(file + "|");
  }
}

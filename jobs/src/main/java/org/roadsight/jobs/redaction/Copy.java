package org.roadsight.jobs.redaction;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;

/**
 * One file to redact.
 *
 * @param name the original's path within the footage
 */
record Copy(String name, Path original, Path target, boolean video) {
  /** What decides the format that is written. */
  String extension() {
    return MoreFiles.getFileExtension(target);
  }
}

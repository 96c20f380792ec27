package org.roadsight.jobs.background;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.files.RecordFile;

/** The files of one job. Each has one writer: the console, the child, or the child's JVM. */
record JobFolder(Path path) {
  private static final int LOG_BYTES = 4000;

  RecordFile<Job.Order> order() {
    return new RecordFile<>(path.resolve("order.json"), Job.Order.class);
  }

  RecordFile<Job.Signature> stop() {
    return new RecordFile<>(path.resolve("stop.json"), Job.Signature.class);
  }

  RecordFile<Logbook.Entry> progress() {
    return new RecordFile<>(path.resolve("progress.json"), Logbook.Entry.class);
  }

  /** What the JVM and native libraries print, such as the words of a crash. */
  Path log() {
    return path.resolve("output.txt");
  }

  String endOfLog() {
    try {
      return MoreFiles.asByteSource(log())
          .slice(Math.max(0, Files.size(log()) - LOG_BYTES), LOG_BYTES)
          .asCharSource(UTF_8)
          .read()
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + log() + ": " + e.getMessage(), e);
    }
  }
}

package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Scratch;
import org.roadsight.core.progress.Progress;

/**
 * A zip file, unpacked into a private temporary folder. That is not in the workspace, since nothing
 * in it is masked yet. Every name and size is checked before the first byte is written.
 */
final class Unzipped implements AutoCloseable {
  private static final long MOST_GROWTH = 100;
  private static final long ALWAYS_ALLOWED_BYTES = 256L << 20;
  private static final int MOST_FILES = 1_000_000;

  private final Path zip;
  private final Scratch scratch = Scratch.create();

  private Unzipped(Path zip) {
    this.zip = zip;
  }

  static boolean isZip(Path path) {
    return Files.isRegularFile(path) && MoreFiles.getFileExtension(path).equalsIgnoreCase("zip");
  }

  static Unzipped of(Path zip, Progress progress) {
    var unzipped = new Unzipped(zip);
    boolean whole = false;
    try (ZipFile file = open(zip)) {
      unzipped.unpack(file, progress);
      whole = true;
      return unzipped;
    } catch (FileAlreadyExistsException e) {
      throw new RoadsightException(
          zip + " holds two files with one name. Unpack it yourself, and import the folder.", e);
    } catch (IOException | InvalidPathException e) {
      throw new RoadsightException(
          "%s cannot be unpacked (%s). Check that it is a whole zip file with no password."
              .formatted(zip, e.getMessage()),
          e);
    } finally {
      if (!whole) {
        unzipped.close();
      }
    }
  }

  /** Named as the zip file is, since a source's name may name its camera or its light. */
  Path folder() {
    return scratch
        .folder()
        .resolve(MoreFiles.getNameWithoutExtension(zip).replaceFirst("^\\.*$", "zip"));
  }

  @Override
  public void close() {
    scratch.close();
  }

  /** Names that are not marked as UTF-8 usually are, and else are in the format's own code page. */
  private static ZipFile open(Path zip) throws IOException {
    try {
      return new ZipFile(zip.toFile(), UTF_8);
    } catch (ZipException _) {
      return new ZipFile(zip.toFile(), Charset.forName("IBM437"));
    }
  }

  private void unpack(ZipFile file, Progress progress) throws IOException {
    if (file.size() > MOST_FILES) {
      throw refusal("it holds over a million files");
    }
    List<? extends ZipEntry> entries = file.stream().filter(it -> !name(it).endsWith("/")).toList();
    double bytes = entries.stream().mapToDouble(it -> Math.max(0, it.getSize())).sum();
    if (bytes > Math.max(ALWAYS_ALLOWED_BYTES, MOST_GROWTH * Files.size(zip))) {
      throw refusal(
          "it would grow to %.0f MB, over %d times its size".formatted(bytes / 1e6, MOST_GROWTH));
    }
    if (bytes > Files.getFileStore(scratch.folder()).getUsableSpace()) {
      throw refusal("TMPDIR has no room for its %.0f MB".formatted(bytes / 1e6));
    }
    Files.createDirectory(folder());
    try (Progress.Meter meter = progress.start("Unpacking", entries.size())) {
      for (ZipEntry entry : entries) {
        copy(file, entry, folder().resolve(name(entry)));
        meter.advance(1);
      }
    }
  }

  private String name(ZipEntry entry) {
    String name = entry.getName().replace('\\', '/');
    if (name.matches("(?s)(/|[A-Za-z]:/).+") || Splitter.on('/').splitToList(name).contains("..")) {
      throw new RoadsightException(
          "%s was not unpacked, because its entry %s points outside it. Zip the footage anew."
              .formatted(zip, name));
    }
    return name;
  }

  private static void copy(ZipFile file, ZipEntry entry, Path target) throws IOException {
    MoreFiles.createParentDirectories(target);
    try (var in = new CheckedInputStream(file.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(target, CREATE_NEW)) {
      ByteStreams.limit(in, Math.max(0, entry.getSize())).transferTo(out);
      if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " is not what the zip's list says");
      }
    }
    // Imports go by size and time. Some archivers give all files one time, so it is the checksum.
    Files.setLastModifiedTime(target, FileTime.from(Instant.ofEpochMilli(entry.getCrc())));
  }

  private RoadsightException refusal(String cause) {
    return new RoadsightException(
        "%s was not unpacked, because %s. If you trust it, unpack it yourself and import the folder."
            .formatted(zip, cause));
  }
}

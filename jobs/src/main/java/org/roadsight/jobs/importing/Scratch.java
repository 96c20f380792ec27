package org.roadsight.jobs.importing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Private temporary folders, named after their process so that a killed one's can be cleared. */
public final class Scratch {
  private static final String PREFIX = "roadsight-zip-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");

  private Scratch() {}

  public static Path newFolder() {
    Path parent =
        Path.of(
            Objects.requireNonNullElse(
                System.getenv("TMPDIR"), System.getProperty("java.io.tmpdir")));
    try (DirectoryStream<Path> earlier = Files.newDirectoryStream(parent, PREFIX + "*")) {
      Path folder = Files.createTempDirectory(parent, PREFIX + ProcessHandle.current().pid() + "-");
      for (Path other : earlier) {
        Matcher name = NAME.matcher(String.valueOf(other.getFileName()));
        if (name.matches()
            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
            && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))) {
          delete(other);
        }
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write to %s. Set TMPDIR.".formatted(parent), e);
    }
  }

  public static void delete(Path folder) {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not delete " + folder, e);
    }
  }
}

package org.roadsight.jobs.redaction;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.files.Drafts;
import org.roadsight.data.workspace.Workspace;

/** Removes what was made from pixels that are now masked, or have left the workspace. */
public final class Purge {
  private static final Pattern PICTURE = Pattern.compile("data:image/\\w+;base64,[\\w+/=&#;]*+");

  private Purge() {}

  /** All cached features, whose keys do not tell their frames, and all pictures in reports. */
  public static void derivedPixels(Workspace workspace) {
    folder(workspace.cache().resolve("features"));
    if (Files.isDirectory(workspace.reports())) {
      Drafts.deleteIn(workspace.reports(), 1);
      try (var reports = Files.newDirectoryStream(workspace.reports(), "*.html")) {
        for (Path report : reports) {
          blank(report);
        }
      } catch (IOException e) {
        throw failure(workspace.reports(), e);
      }
    }
  }

  /** Those of endpoints, whose keys do not tell their frames either. */
  public static void cachedReplies(Workspace workspace) {
    folder(workspace.cache().resolve("replies"));
  }

  /** Empties the folder, if it is there. */
  static void folder(Path folder) {
    try {
      if (Files.exists(folder)) {
        MoreFiles.deleteDirectoryContents(folder, ALLOW_INSECURE);
      }
    } catch (IOException e) {
      // A running job renames and evicts files meanwhile.
      List<Throwable> causes =
          e.getSuppressed().length == 0 ? List.of(e) : List.of(e.getSuppressed());
      if (!causes.stream().allMatch(NoSuchFileException.class::isInstance)) {
        throw failure(folder, e);
      }
    }
  }

  /** It keeps its time, by which reports are dated and ordered. */
  private static void blank(Path report) throws IOException {
    Matcher pictures = PICTURE.matcher(Files.readString(report, ISO_8859_1));
    if (pictures.find()) {
      FileTime written = Files.getLastModifiedTime(report);
      AtomicFiles.write(report, pictures.replaceAll("data:,").getBytes(ISO_8859_1));
      Files.setLastModifiedTime(report, written);
    }
  }

  private static UncheckedIOException failure(Path folder, IOException e) {
    return new UncheckedIOException("Could not clear " + folder + ": " + e.getMessage(), e);
  }
}

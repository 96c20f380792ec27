package org.roadsight.jobs.export;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;

/**
 * Fills a folder that holds nothing of the user's.
 *
 * <ul>
 *   <li>Nothing shows in it until all is written, and a failure leaves it empty.
 *   <li>After a kill it can be filled again. A second command at the same time is refused.
 * </ul>
 */
public final class FreshFolder {
  private static final String DRAFT = ".roadsight-draft";
  private static final String WRITING = "writing";
  private static final String WRITTEN = "written";

  private FreshFolder() {}

  public static void fill(Path folder, AtomicFiles.Content content) {
    Path draft = folder.resolve(DRAFT);
    try {
      if (!Files.exists(draft)) {
        requireEmpty(folder);
      }
      try (var _ = FolderLock.tryTake(draft).orElseThrow(() -> busy(folder))) {
        try {
          // A kill may have come between two of the moves.
          bringOut(draft.resolve(WRITTEN), folder);
          requireEmpty(folder);
          delete(draft.resolve(WRITING));
          content.writeTo(Files.createDirectory(draft.resolve(WRITING)));
          bringOut(Files.move(draft.resolve(WRITING), draft.resolve(WRITTEN)), folder);
        } finally {
          if (!Files.exists(draft.resolve(WRITTEN))) {
            delete(draft);
          }
        }
      }
    } catch (IOException e) {
      throw new RoadsightException(
          "Could not write %s (%s). Check that you may write there and that the disk has room."
              .formatted(folder, e.getMessage()),
          e);
    }
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.exists(folder)
        && (!Files.isDirectory(folder)
            || !List.of(folder.resolve(DRAFT)).containsAll(MoreFiles.listFiles(folder)))) {
      throw new RoadsightException(
          folder + " is not an empty folder, and roadsight replaces nothing. Name a new one.");
    }
  }

  private static void bringOut(Path written, Path folder) throws IOException {
    if (Files.exists(written)) {
      for (Path part : MoreFiles.listFiles(written)) {
        Files.move(part, folder.resolve(part.getFileName()));
      }
      Files.delete(written);
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      MoreFiles.deleteRecursively(folder, ALLOW_INSECURE);
    }
  }

  private static RoadsightException busy(Path folder) {
    return new RoadsightException(
        "Another command is writing to " + folder + ". Wait until it ends, or name another.");
  }
}

package org.roadsight.jobs.export;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;

/** Fills a folder that holds nothing of the user's. After a kill it can be filled again. */
public final class FreshFolder {
  private static final String DRAFT = ".roadsight-draft";

  private FreshFolder() {}

  public static void fill(Path folder, AtomicFiles.Content content) {
    Path draft = folder.resolve(DRAFT);
    try {
      if (Files.exists(folder)
          && (!Files.isDirectory(folder)
              || !List.of(draft).containsAll(MoreFiles.listFiles(folder)))) {
        throw new RoadsightException(
            folder + " is not an empty folder, and roadsight replaces nothing. Name a new one.");
      }
      if (Files.exists(draft)) {
        MoreFiles.deleteRecursively(draft, RecursiveDeleteOption.ALLOW_INSECURE);
      }
      content.writeTo(Files.createDirectories(draft));
      for (Path part : MoreFiles.listFiles(draft)) {
        Files.move(part, folder.resolve(part.getFileName()));
      }
      Files.delete(draft);
    } catch (IOException e) {
      throw new RoadsightException(
          "Could not write %s (%s). Check that you may write there and that the disk has room."
              .formatted(folder, e),
          e);
    }
  }
}

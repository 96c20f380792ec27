package org.roadsight.app.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.app.demo.DrawnFootage;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.ImportJob;

/** Five drawn cameras of six labelled frames, and their dataset. It is made once for all tests. */
public final class DrawnWorkspace {
  private static final int CAMERAS = 5;
  private static final Path ORIGINAL = make();

  private DrawnWorkspace() {}

  /** A copy in the folder, which the test may change. */
  public static Workspace copyTo(Path folder) {
    try (var files = Files.walk(ORIGINAL)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(ORIGINAL.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Workspace.open(folder);
  }

  private static Path make() {
    try {
      Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "drawn");
      Path workspace = folder.resolve("workspace");
      DrawnFootage.write(folder.resolve("drawn"), 0, CAMERAS, Progress.SILENT);
      new ImportJob(workspace, Progress.SILENT)
          .run(List.of(folder.resolve("drawn")), DrawnFootage.importOptions());
      new GenerateJob(Workspace.open(workspace), Progress.SILENT).run(Dataset.DEFAULT_NAME, 0);
      return workspace;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

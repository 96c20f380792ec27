package org.roadsight.jobs.importing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.Workspace;

/** A folder of footage and a workspace to import it into. */
abstract class Importing {
  static final ImportOptions PLAIN = ImportOptions.of(Redaction.NONE);

  @TempDir Path footage;
  @TempDir Path workspace;

  Changes run(Path... paths) {
    return run(FootageOptions.DEFAULT, paths);
  }

  Changes run(FootageOptions options, Path... paths) {
    return new ImportJob(workspace, Progress.SILENT)
        .run(List.of(paths), PLAIN.withFootage(options));
  }

  static FootageOptions keeping(String choice) {
    return FootageOptions.DEFAULT.withKeep(new Keep(List.of(choice)));
  }

  List<Scene> scenes() {
    return Workspace.open(workspace).frames().scenes();
  }

  List<Frame> frames() {
    return scenes().stream().map(Scene::frame).toList();
  }

  List<String> files() {
    return frames().stream().map(Frame::file).toList();
  }

  List<String> setAside() {
    return Workspace.open(workspace).sources().setAside().stream()
        .map(it -> it.file() + " " + it.reason())
        .toList();
  }

  long storedPictures() throws IOException {
    try (Stream<Path> files = Files.walk(workspace.resolve("frames"))) {
      return files.filter(it -> it.toString().matches(".*\\.(jpg|png|part)")).count();
    }
  }
}

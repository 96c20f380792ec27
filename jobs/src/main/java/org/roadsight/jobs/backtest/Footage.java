package org.roadsight.jobs.backtest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.files.Scratch;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.FootageOptions;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Keep;

/** Labelled footage, imported with every faulty and repeated frame into a temporary workspace. */
final class Footage implements AutoCloseable {
  private final Scratch scratch = Scratch.create();
  private final Path folder = scratch.folder();

  /** Cameras have the zones that {@code known} gives, unless the footage brings its own. */
  List<Reel> read(
      List<Path> paths,
      ImportOptions options,
      Workspace model,
      Function<String, Camera> known,
      Progress progress) {
    AtomicFiles.write(
        folder.resolve(Taxonomy.FILE), model.resource(Taxonomy.FILE).text().getBytes(UTF_8));
    new ImportJob(folder, progress)
        .run(paths, options.withFootage(options.footage().withKeep(Keep.ALL)));
    Workspace own = Workspace.open(folder);
    if (!own.sources().setAside().isEmpty()) {
      progress.note(
          "Files that could not be read, and are left out: %,d.", own.sources().setAside().size());
    }
    var views = new Views(own.cameras().all());
    Duration every = options.footage().every();
    Duration assumed = every.isPositive() ? every : FootageOptions.DEFAULT.every();
    return own.frames().scenes().stream()
        .collect(groupingBy(it -> it.frame().cluster(), TreeMap::new, toList()))
        .entrySet()
        .stream()
        .map(
            it -> {
              Camera camera = views.camera(it.getKey());
              return Reel.of(
                  camera.zones().isEmpty() ? camera.filledFrom(known.apply(it.getKey())) : camera,
                  it.getValue(),
                  assumed);
            })
        .toList();
  }

  Path folder() {
    return folder;
  }

  @Override
  public void close() {
    scratch.close();
  }
}

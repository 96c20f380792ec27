package org.roadsight.jobs.importing;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.published.Download;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/** Reads camera files and labels, and matches cameras: all of an import that stores nothing. */
final class Planner {
  /** A plan whose cameras have their IDs, and how they came by them. */
  record Matched(SourcePlan plan, List<CameraMatch> cameras) {}

  private final Path workspaceFolder;
  private final Optional<Workspace> workspace;
  private final ImportOptions options;
  private final Progress progress;
  private final ClassNames names;
  private final CameraMatcher cameras;

  Planner(Path workspaceFolder, ImportOptions options, Progress progress) {
    this.workspaceFolder = workspaceFolder;
    this.workspace = Optional.of(workspaceFolder).filter(Workspace::exists).map(Workspace::open);
    this.options = options;
    this.progress = progress;
    var taxonomy = Taxonomy.read(Workspace.resource(workspaceFolder, Taxonomy.FILE));
    this.names = new ClassNames(taxonomy, options.map());
    this.cameras = new CameraMatcher(workspace, options.footage().sameCameras());
  }

  CameraMatcher cameras() {
    return cameras;
  }

  ClassNames names() {
    return names;
  }

  List<SourcePlan> plan(List<Origin> origins) {
    var labeller = new Labeller(names, options);
    List<SourcePlan> plans = new ArrayList<>();
    for (Origin origin : withFootage(origins)) {
      try {
        plans.add(match(origin, labeller.read(origin.listing())).plan());
      } catch (RoadsightException e) {
        throw new RoadsightException(origin.shown(String.valueOf(e.getMessage())), e);
      }
    }
    return plans;
  }

  /**
   * Reads the camera files among the origins and in the options, and returns the origins with
   * footage.
   */
  List<Origin> withFootage(List<Origin> origins) {
    List<Origin> footage = new ArrayList<>();
    for (Origin origin : origins) {
      Listing listing = origin.listing();
      ReviewImport.refuseExport(listing, workspaceFolder);
      refuseBenchmark(origin);
      boolean empty = listing.pictures().isEmpty();
      // Among footage, most tables are labels.
      List<Path> tables =
          listing.files().stream()
              .filter(
                  it ->
                      empty || !origin.whole() || it.equals(listing.root().resolve("cameras.csv")))
              .toList();
      List<Path> read = CameraImport.readAny(tables, origin::shown, cameras, progress);
      if (!empty) {
        footage.add(origin.without(read));
      } else if (read.isEmpty()) {
        throw new RoadsightException(noFootage(origin));
      }
    }
    // Last, so that they overrule a file that merely lies in a source.
    readCameraFiles();
    return footage;
  }

  /** Those that the options name. */
  void readCameraFiles() {
    options.footage().cameraFiles().forEach(file -> CameraImport.read(file, cameras, progress));
  }

  Matched match(Origin origin, LabelSet set) {
    Optional<String> known = workspace.flatMap(it -> it.sources().named(origin.path()));
    String source = known.orElse("new:" + origin.path());
    Supplier<EarlierFiles> stored =
        Suppliers.memoize(
            () ->
                known
                    .flatMap(name -> workspace.map(it -> EarlierFiles.of(it, name)))
                    .orElse(EarlierFiles.NONE));
    EarlierFiles earlier = origin.whole() ? EarlierFiles.NONE : stored.get();
    earlier.requireTheirLabels(origin, set);
    boolean wasDrawn =
        workspace.filter(it -> it.sources().drawn().contains(source)).isPresent()
            && !stored.get().scenes().isEmpty();
    SourcePlan plan =
        SourcePlan.of(origin, set, earlier, names, wasDrawn ? options.asDrawn() : options)
            .keepingSide(stored);
    List<CameraMatch> matches = cameras.match(plan, source, progress);
    return new Matched(plan.with(matches), matches);
  }

  /** As footage it would lose its questions and its split. */
  private static void refuseBenchmark(Origin origin) {
    List<Download> found = Download.in(origin.listing());
    if (!found.isEmpty()) {
      throw new RoadsightException(
          "%s holds the benchmark %s, not footage. Give it, unzipped, to \"roadsight import\", and then name it with --dataset."
              .formatted(origin.path(), found.getFirst().benchmark().title()));
    }
  }

  private static String noFootage(Origin origin) {
    List<Path> files = origin.listing().files();
    if (!origin.whole()) {
      return files.getFirst()
          + " is no picture, video or camera file. For labels, give the folder that holds them and their pictures.";
    }
    return origin.path()
        + (files.stream().anyMatch(Unzipped::isZip)
            ? " holds no pictures or videos outside zip files. Name the zip files themselves."
            : " holds no pictures or videos. Check the path.");
  }
}

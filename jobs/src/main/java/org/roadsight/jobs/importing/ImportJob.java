package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.stages.Runner;

/**
 * Brings pictures, videos, their labels and camera files into a workspace, creating it if need be.
 *
 * <ul>
 *   <li>A wrong path, option or class stops it before anything is stored. Damaged files are set
 *       aside by name, and originals are never changed.
 *   <li>It can be killed and run again, and then stores only the frames that are left.
 *   <li>Importing a source again adds what is new, and replaces what earlier options decided.
 * </ul>
 */
public final class ImportJob {
  private final Path workspaceFolder;
  private final Runner runner;
  private final Progress progress;

  public ImportJob(Path workspaceFolder, Progress progress) {
    this(workspaceFolder, Runner.THREADS, progress);
  }

  /** The runner decodes, inspects and masks. */
  public ImportJob(Path workspaceFolder, Runner runner, Progress progress) {
    this.runner = runner;
    this.workspaceFolder = workspaceFolder;
    this.progress = progress;
  }

  /** Each path is a folder, a zip file, a picture, a video or a camera file. */
  public Changes run(List<Path> paths, ImportOptions options) {
    try (var origins = new Origins()) {
      return run(planner -> planner.plan(origins.list(paths, progress)), options);
    }
  }

  /**
   * Imports just these pictures, as the source {@code root}, with no frame left out as faulty or a
   * duplicate. Returns their frames by {@link ListedPicture#file}. An unreadable one is missing
   * there, and set aside.
   */
  public Map<String, Frame> run(Path root, List<ListedPicture> pictures, ImportOptions options) {
    List<Path> files = pictures.stream().map(it -> root.resolve(it.file())).sorted().toList();
    var plan =
        new SourcePlan(
            new Origin(root, new Listing(root, files), false),
            pictures.stream().map(ListedPicture::planned).toList(),
            List.of(),
            Set.of(),
            Map.of(),
            List.of(),
            options.drawn());
    run(
        planner -> {
          planner.readCameraFiles();
          return List.of(plan);
        },
        options.withFootage(options.footage().withKeep(Keep.ALL)));
    Workspace workspace = Workspace.open(workspaceFolder);
    String source = workspace.sources().register(root);
    return workspace.frames().all().stream()
        .map(stored -> stored.scene().frame())
        .filter(frame -> frame.source().equals(source) && plan.origin().covers(frame.file()))
        .collect(toMap(Frame::file, frame -> frame));
  }

  /** The lock comes before the plan, which would otherwise undo what others stored meanwhile. */
  private Changes run(Function<Planner, List<SourcePlan>> planning, ImportOptions options) {
    boolean exists = Workspace.exists(workspaceFolder);
    try (FolderLock _ = exists ? Workspace.open(workspaceFolder).frames().lock() : null) {
      var planner = new Planner(workspaceFolder, options, progress);
      List<SourcePlan> plans = planning.apply(planner);
      try (Gate gate = plans.isEmpty() ? Gate.none() : options.redaction().open(progress);
          FolderLock _ = exists ? null : found()) {
        return carryOut(plans, planner.cameras(), options.footage(), gate);
      }
    }
  }

  /** Makes the workspace, which was taken to be empty, and locks it. */
  private FolderLock found() {
    Workspace workspace = Workspace.openOrCreate(workspaceFolder);
    FolderLock lock = workspace.frames().lock();
    if (!workspace.sources().names().isEmpty() || !workspace.cameras().all().isEmpty()) {
      lock.close();
      throw new RoadsightException(
          "Another import has made %s meanwhile, so this one stored nothing. Run it again."
              .formatted(workspaceFolder));
    }
    return lock;
  }

  private Changes carryOut(
      List<SourcePlan> plans, CameraMatcher cameras, FootageOptions footage, Gate gate) {
    Workspace workspace = Workspace.open(workspaceFolder);
    new PendingEdits(workspace, progress).applyAll();
    cameras.store(workspace, progress);
    CameraNotes.unusedMasks(cameras.maskingNothing()).ifPresent(progress::note);
    var masks = new SourceMasks(workspace, gate, progress);
    var changes = new Changes(0, 0, 0);
    for (SourcePlan plan : plans) {
      plan.notes().forEach(progress::note);
      CameraNotes.leaks(plan, workspace.cameras().sides()).forEach(progress::note);
      Runner where = runnerFor(plan.origin());
      changes =
          changes.plus(
              masks.around(
                  plan.origin(),
                  () ->
                      new SourceImport(workspace, plan, footage, gate, where, cameras)
                          .run(progress)));
    }
    masks.finish();
    return changes;
  }

  /** What is unpacked from a zip file is not masked yet, so it never goes to shared storage. */
  private Runner runnerFor(Origin origin) {
    if (!runner.equals(Runner.THREADS) && Unzipped.isZip(origin.path())) {
      progress.note(
          "%s is imported on this machine. For the cluster, unpack it first.", origin.path());
      return Runner.THREADS;
    }
    return runner;
  }
}

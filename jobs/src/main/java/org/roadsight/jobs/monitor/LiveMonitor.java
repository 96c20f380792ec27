package org.roadsight.jobs.monitor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.feeds.Connections;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.incidents.Watched;
import org.roadsight.jobs.looking.Calibrator;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.OperatorQuestions;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.serve.ServedModel;

/** Watches the cameras of a camera file until it is closed, and keeps their incidents. */
public final class LiveMonitor implements AutoCloseable {
  /** For the notice that all cameras are unwatched to be delivered, once it is due. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(15);

  /**
   * What to watch.
   *
   * @param drawn whether the cameras are drawn. Only then do thresholds from drawn footage hold.
   */
  public record Options(Path cameraFile, Redaction redaction, boolean drawn) {}

  /** Closed last to first. */
  private final Deque<Runnable> closers = new ArrayDeque<>();

  private final Progress progress;
  private final Duration blindAfter;
  private final Incidents incidents;
  private final Monitor monitor;
  private final Shift shift;

  /**
   * Returns once the model is loaded, and before any thresholds are set. The workspace is made if
   * need be. The model is asked for only when the camera file and the gate are in order.
   */
  public LiveMonitor(
      Path workspaceFolder, Options options, Supplier<ServedModel> model, Progress progress) {
    this.progress = progress;
    try {
      CameraFile file = read(options.cameraFile(), progress);
      Gate gate = options.redaction().open(progress);
      closers.push(gate::close);
      Workspace workspace = Workspace.openOrCreate(workspaceFolder);
      blindAfter = workspace.settings().incidents().rules().blindAfter();
      InstantSource clock = InstantSource.system();
      var roster = new Roster(file, workspace);
      var feeds = new Feeds(roster.cameras(), gate, clock);
      List<String> ids = feeds.cameras().stream().map(LiveCamera::id).toList();
      incidents =
          Incidents.open(
              workspace,
              new Watched(ids, options.drawn(), this::hazards),
              System.getenv(),
              clock,
              progress::note);
      closers.push(incidents::close);
      ServedModel served = model.get();
      Eyes eyes = Eyes.of(served, workspace);
      var questions = new OperatorQuestions(workspaceFolder);
      monitor = new Monitor(feeds, eyes, questions, clock, new Docketing(incidents), progress);
      var calibrator = new Calibrator(workspace, served.model(), eyes, options.drawn(), progress);
      shift = new Shift(monitor, calibrator::run, () -> roster.refresh(feeds), served.ended());
      closers.push(shift::close);
      closers.push(
          Connections.open(feeds, requireNonNull(options.cameraFile().toAbsolutePath().getParent()))
              ::close);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  public Monitor monitor() {
    return monitor;
  }

  public Incidents incidents() {
    return incidents;
  }

  /**
   * Waits until it is closed. If it fails first, it stays up long enough to announce that no camera
   * is watched, and then throws the cause, so that whatever started it can start it again.
   */
  public void awaitEnd() throws InterruptedException {
    try {
      shift.ended().get();
    } catch (ExecutionException e) {
      String why = monitor.failure().orElseThrow();
      progress.note(
          "No camera is checked any more. That is announced before the server stops. " + why);
      Thread.sleep(blindAfter.plus(LAST_WORDS));
      throw new RoadsightException("The monitor has stopped: " + why, e);
    }
  }

  @Override
  public void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private List<Watch> hazards() {
    return monitor.hazards();
  }

  private static CameraFile read(Path path, Progress progress) {
    CameraFile file = CameraFile.read(TextFile.read(path));
    if (file.live(Camera::of).stream().allMatch(it -> it.source() == null)) {
      throw new RoadsightException(
          path + " gives no camera a source. Add the column source, with each one's address.");
    }
    if (!file.unusedColumns().isEmpty()) {
      progress.note(
          "%s: the columns %s are not used.", path, String.join(", ", file.unusedColumns()));
    }
    return file;
  }
}

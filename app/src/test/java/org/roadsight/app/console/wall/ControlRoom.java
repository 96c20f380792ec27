package org.roadsight.app.console.wall;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Blend;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Gauge;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.questions.HazardQuestions;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.incidents.Watched;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.OperatorQuestions;
import org.roadsight.jobs.monitor.Docketing;
import org.roadsight.jobs.monitor.Monitor;
import org.roadsight.jobs.redaction.Gate;

/** A real monitor and its console, with a model that sees what the test says and a set clock. */
final class ControlRoom implements AutoCloseable {
  private static final List<Watch> HAZARDS =
      List.of(
          new Watch("accident", List.of("accident"), true, "It was validated."),
          new Watch("spill", List.of("spill"), false, "No validation frame shows it."));

  final Workspace workspace;
  final Monitor monitor;
  final Incidents incidents;
  final OpenConsole console;
  private volatile Instant now = Instant.now();
  private final Random noise = new Random(0);
  private double yes;

  private final class Model implements Chat {
    @Override
    public Coordinates coordinates(Size picture) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void answer(Iterator<ChatRequest> requests, Listener listener) {
      var reply =
          new Reply(
              "", Reply.Finish.STOP, new Reply.Usage(0, 0), Map.of("Yes", yes, "No", 1 - yes));
      listener.onReplies(0, requests.next().branches().stream().map(_ -> reply).toList());
    }

    @Override
    public void close() {}
  }

  ControlRoom(Path folder, List<String> ids) {
    workspace = Workspace.openOrCreate(folder);
    var cameras =
        ids.stream().map(it -> LiveCamera.of(Camera.of(it), Duration.ofMinutes(1))).toList();
    var feeds = new Feeds(cameras, Gate.none(), () -> now);
    var questions =
        new HazardQuestions(
            workspace.taxonomy(), Templates.read(workspace.resource(Templates.FILE)));
    var eyes = new Eyes(new Model(), Optional.empty(), Optional.empty(), questions, true);
    incidents =
        Incidents.open(
            workspace, new Watched(ids, true, () -> HAZARDS), Map.of(), () -> now, _ -> {});
    monitor =
        new Monitor(
            feeds,
            eyes,
            new OperatorQuestions(folder),
            () -> now,
            new Docketing(incidents),
            Progress.SILENT);
    monitor.calibrate(
        new Calibration(HAZARDS, Map.of("accident", new Gauge(0, new Blend(0, 1, 0), 0.5))));
    console = OpenConsole.on(folder, new WallArea(monitor, incidents, () -> now));
  }

  /** The camera sends so many frames, and each is checked. */
  void film(String camera, int frames, boolean crash) {
    yes = crash ? 0.9 : 0.1;
    for (int i = 0; i < frames; i++) {
      pass(Duration.ofSeconds(8));
      send(camera);
      while (monitor.step()) {
        monitor.tick();
      }
    }
  }

  /** A fixed pattern of blocks for a view, of which a few change for traffic. */
  void send(String camera) {
    var view = new Random(camera.hashCode());
    int[] shades = view.ints(20 * 12, 30, 226).toArray();
    noise.ints(30, 0, shades.length).forEach(block -> shades[block] = noise.nextInt(30, 226));
    byte[] rgb = new byte[160 * 96 * 3];
    for (int pixel = 0; pixel < 160 * 96; pixel++) {
      int shade = shades[pixel / 160 / 8 * 20 + pixel % 160 / 8] + noise.nextInt(-12, 12);
      Arrays.fill(rgb, 3 * pixel, 3 * pixel + 3, (byte) shade);
    }
    monitor.feeds().accept(camera, new Picture(160, 96, rgb));
  }

  void pass(Duration time) {
    now = now.plus(time);
  }

  @Override
  public void close() {
    console.close();
    incidents.close();
  }
}

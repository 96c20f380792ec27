package org.roadsight.jobs.monitor;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Blend;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Gauge;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.detection.Thresholds;
import org.roadsight.data.questions.HazardQuestions;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.text.TextFile;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.OperatorQuestions;
import org.roadsight.jobs.redaction.Gate;

/**
 * A monitor on a clock that moves only when told, with a detector and a model that read what a
 * frame was painted to show. Each charges the clock for its work.
 */
final class Bench implements Alerts {
  static final String ACCIDENT = "accident";
  static final Duration EVERY = Duration.ofMinutes(1);
  static final Box WRECK = new Box(0.1, 0.5, 0.3, 0.7);
  static final Zone CITY = Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1));
  static final Zone COAST = Zone.of(Zone.Kind.DIRECTION, "Coast", new Box(0.5, 0, 1, 1));
  static final HazardQuestions QUESTIONS =
      new HazardQuestions(
          Taxonomy.read(TextFile.builtIn(Taxonomy.FILE)),
          Templates.read(TextFile.builtIn(Templates.FILE)));
  static final Watch WATCHED = new Watch(ACCIDENT, List.of(ACCIDENT), true, "");
  static final Map<String, Gauge> GAUGES =
      Map.of(ACCIDENT, new Gauge(0.2, new Blend(0, 1, 0), 0.5));

  private static final int WIDTH = 64;
  private static final int HEIGHT = 48;
  private static final int PATCH = 16;

  final List<Check> checks = new ArrayList<>();
  final List<Check> explained = new ArrayList<>();
  final List<ChatRequest> requests = new ArrayList<>();
  final Map<String, String> blind = new ConcurrentHashMap<>();
  final Set<String> open = new HashSet<>();
  final Monitor monitor;
  Instant now = Instant.EPOCH;
  int detections;
  String analysis = "No camera shows any of these risks.";
  @Nullable RuntimeException fault;
  private int traffic;

  Bench(Path folder, int cameras) {
    List<LiveCamera> all =
        IntStream.range(0, cameras)
            .mapToObj(
                it -> LiveCamera.of(Camera.of("c" + it).withZones(List.of(CITY, COAST)), EVERY))
            .toList();
    InstantSource clock = () -> now;
    monitor =
        new Monitor(
            new Feeds(all, Gate.none(), clock),
            eyes(),
            new OperatorQuestions(folder),
            clock,
            this,
            Progress.SILENT);
    monitor.calibrate(new Calibration(List.of(WATCHED), GAUGES));
  }

  /**
   * A road that is the camera's own, with the two scores painted in its top corners and a vehicle
   * at one of eight places.
   */
  static byte[] paint(int camera, double screen, double model, int place) {
    var random = new Random(camera);
    byte[] rgb = new byte[3 * WIDTH * HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int level = 40 + 60 * ((x / 8 + y / 8) % 2) + random.nextInt(20);
        if (y < PATCH && (x < PATCH || x >= WIDTH - PATCH)) {
          level = (int) (255 * (x < PATCH ? screen : model));
        } else if (y >= 24 && y < 33 && x / 8 == place % 8) {
          level = 240;
        }
        Arrays.fill(rgb, 3 * (y * WIDTH + x), 3 * (y * WIDTH + x + 1), (byte) level);
      }
    }
    return rgb;
  }

  static Picture picture(byte[] rgb) {
    return new Picture(WIDTH, HEIGHT, rgb.clone());
  }

  /** A frame in which the traffic has moved on. */
  void send(int camera, double screen, double model) {
    long earlier = monitor.feeds().newest("c" + camera).map(LiveFrame::sequence).orElse(0L);
    byte[] rgb = paint(camera, screen, model, (int) earlier);
    rgb[rgb.length - 1] = (byte) traffic++;
    send(camera, rgb);
  }

  void send(int camera, byte[] rgb) {
    monitor.feeds().accept("c" + camera, picture(rgb));
  }

  /** Works until nothing waits, and returns the tier of the last check. */
  Tier settle() {
    while (monitor.step()) {}
    monitor.tick();
    return checks.getLast().tier();
  }

  CameraStatus status(int camera) {
    return monitor.camera("c" + camera).orElseThrow();
  }

  Eyes eyes() {
    var spotter = new Spotter(new Painted(), Thresholds.uniform(List.of("collision"), 0.5));
    return new Eyes(new Painted(), Optional.of(spotter), Optional.empty(), QUESTIONS, true);
  }

  @Override
  public void checked(Check check, LiveFrame frame) {
    checks.add(check);
  }

  @Override
  public void explained(Check check) {
    explained.add(check);
  }

  @Override
  public Set<String> camerasWithIncidents() {
    return open;
  }

  @Override
  public void blind(String camera, String reason) {
    blind.put(camera, reason);
  }

  @Override
  public void seeing(String camera) {
    blind.remove(camera);
  }

  private static double level(Picture picture, int x) {
    return (picture.rgb().get(3 * (PATCH / 2 * WIDTH + x)) & 0xFF) / 255.0;
  }

  private final class Painted implements Detector, Chat {
    @Override
    public List<String> classes() {
      return List.of("collision");
    }

    @Override
    public Findings detect(Picture picture) {
      detections++;
      now = now.plusMillis(100);
      return new Findings(
          List.of(new Detection("collision", WRECK, level(picture, PATCH / 2))), Map.of());
    }

    @Override
    public Coordinates coordinates(Size picture) {
      throw new AssertionError("an ungrounded model is told no boxes");
    }

    @Override
    public void answer(Iterator<ChatRequest> asked, Chat.Listener listener) {
      ChatRequest request = Iterators.getOnlyElement(asked);
      if (fault != null) {
        throw fault;
      }
      requests.add(request);
      now = now.plusSeconds(1);
      listener.onReplies(
          0, Lists.transform(request.branches(), _ -> reply(request.prefix().getFirst())));
    }

    private Reply reply(Part first) {
      var usage = new Reply.Usage(0, 0);
      if (first instanceof Part.Image(Picture picture)) {
        double yes = level(picture, WIDTH - PATCH / 2);
        return new Reply("", Reply.Finish.LENGTH, usage, Map.of("Yes", yes, "No", 1 - yes));
      }
      return new Reply(analysis, Reply.Finish.STOP, usage, Map.of());
    }

    @Override
    public void close() {}
  }
}

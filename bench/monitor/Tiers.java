import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Blend;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Gauge;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.Looker;
import org.roadsight.jobs.looking.OperatorQuestions;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.Target;
import org.roadsight.jobs.serve.ServedModel;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Sends frames to the looker under thresholds that end each at a chosen tier. A frame's time runs
 * from its file's arrival to its check, so it includes health and the cheaper tiers.
 */
final class Tiers implements Looker.Listener {
  private static final int WARM_UP = 2;
  private static final int QUICK_FRAMES = 20;
  private static final int SLOW_FRAMES = 7;
  private static final double NEVER = 2;

  private final Eyes eyes;
  private final List<Path> files;
  private int sent;

  private Tiers(Eyes eyes, List<Path> files) {
    this.eyes = eyes;
    this.files = files;
  }

  public static void main(String[] args) throws IOException {
    Workspace workspace = Workspace.open(Path.of(args[0]));
    var redaction =
        args.length > 2
            ? new Redaction(EnumSet.allOf(Target.class), args[2], args[3])
            : Redaction.ALL;
    var models = Models.remembering(workspace.folder(), ModelOptions.defaults(), Progress.SILENT);
    try (Stream<Path> all = Files.walk(Path.of(args[1]));
        Gate gate = redaction.open(Progress.SILENT);
        ServedModel served = ServedModel.open(models.latestRun())) {
      List<Path> files = all.filter(it -> it.toString().endsWith(".jpg")).sorted().toList();
      var tiers = new Tiers(Eyes.of(served, workspace), files);
      tiers.time("no gate", Gate.none(), QUICK_FRAMES, NEVER, NEVER);
      tiers.time("gate", gate, SLOW_FRAMES, NEVER, NEVER);
      tiers.time("no gate", Gate.none(), SLOW_FRAMES, 0, 0);
      tiers.time("gate", gate, SLOW_FRAMES, 0, NEVER);
    }
  }

  /** Each frame is a new camera's, so that no cache knows it, and comes a second time unchanged. */
  private void time(String name, Gate gate, int frames, double screen, double threshold)
      throws IOException {
    List<LiveCamera> cameras =
        IntStream.range(0, frames)
            .mapToObj(it -> LiveCamera.of(Camera.of("170" + it), Duration.ofMinutes(1)))
            .toList();
    InstantSource clock = InstantSource.fixed(Instant.EPOCH);
    var feeds = new Feeds(cameras, gate, clock);
    var questions = new OperatorQuestions(files.getFirst());
    var looker = new Looker(feeds, eyes, questions, clock, this, Progress.SILENT);
    looker.calibrate(calibration(screen, threshold));
    ListMultimap<Tier, Double> seconds = ArrayListMultimap.create();
    for (LiveCamera camera : cameras) {
      Picture picture = PictureFiles.read(files.get(sent++ % files.size()));
      for (double quality : List.of(0.9, 0.91)) {
        byte[] file = PictureFiles.jpeg(picture, quality);
        long start = System.nanoTime();
        feeds.accept(camera.id(), file);
        for (long[] before = counts(looker); looker.step(); before = counts(looker)) {
          int tier = Arrays.mismatch(before, counts(looker));
          if (tier >= 0) {
            seconds.put(Tier.values()[tier], (System.nanoTime() - start) / 1e9);
            start = System.nanoTime();
          }
        }
      }
    }
    for (Tier tier : Tier.values()) {
      List<Double> warm = seconds.get(tier).stream().skip(WARM_UP).toList();
      if (!warm.isEmpty()) {
        double median = Quantiles.median().compute(warm);
        System.out.printf(
            "%-9s %-7s %7.1f ms %7.0f a minute, median of %d%n",
            tier, name, 1e3 * median, 60 / median, warm.size());
      }
    }
  }

  /** Every hazard is asked about, and only accidents can reach the threshold. */
  private Calibration calibration(double screen, double threshold) {
    List<Watch> watches = new ArrayList<>();
    Map<String, Gauge> gauges = new HashMap<>();
    for (Hazard hazard : eyes.questions().hazards()) {
      double own = hazard.factor().equals("accident") ? threshold : NEVER;
      watches.add(new Watch(hazard.factor(), hazard.causeNames(), true, ""));
      gauges.put(hazard.factor(), new Gauge(screen, new Blend(0, 1, 0), own));
    }
    return new Calibration(watches, gauges);
  }

  private static long[] counts(Looker looker) {
    return Stream.of(Tier.values()).mapToLong(looker::frames).toArray();
  }

  @Override
  public void checked(Check check, LiveFrame frame) {}

  @Override
  public void explained(Check check) {}

  @Override
  public Set<String> camerasWithIncidents() {
    return Set.of();
  }
}

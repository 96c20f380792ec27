package org.roadsight.jobs.monitor;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.detection.Detection;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Explanation;
import org.roadsight.data.checks.Outlook;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.samples.Risk;
import org.roadsight.jobs.incidents.Scripted;

class MonitorTest {
  @TempDir Path folder;

  @Test
  void modelIsAskedOnlyWhatTheScreenPasses() {
    var bench = new Bench(folder, 1);
    bench.send(0, 0.05, 0.9);
    assertThat(bench.settle()).isEqualTo(Tier.SCREEN);
    assertThat(bench.requests).isEmpty();
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.CLEAR);

    bench.send(0, 0.9, 0.8);
    assertThat(bench.settle()).isEqualTo(Tier.MODEL);
    Reading reading = bench.checks.getLast().readings().getFirst();
    assertThat(reading.probability()).isCloseTo(0.8, within(0.02));
    assertThat(reading.boxes()).extracting(Detection::box).containsExactly(Bench.WRECK);
    assertThat(explanation(bench).text())
        .startsWith("Camera c0: accident (collision) towards City. ");
    assertThat(bench.requests.getFirst().branches().getFirst().turns())
        .containsExactly("Can you see any accidents? Answer yes or no.");
    assertThat(bench.detections).isEqualTo(2);
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.SUSPECT);
  }

  @Test
  void slowDriftAddsUpAgainstTheLastCheckedFrame() {
    var bench = new Bench(folder, 1);
    List<Tier> tiers = new ArrayList<>();
    for (int step = 0; step < 8; step++) {
      bench.send(0, Bench.paint(0, 0, step * 3 / 255.0, 0));
      tiers.add(bench.settle());
    }
    assertThat(tiers.subList(0, 3)).containsExactly(Tier.SCREEN, Tier.UNCHANGED, Tier.UNCHANGED);
    assertThat(tiers.subList(3, 8)).containsOnlyOnce(Tier.SCREEN);
  }

  @Test
  void unchangedFrameKeepsItsVerdictButNotForEver() {
    var bench = new Bench(folder, 1);
    List<Tier> tiers = new ArrayList<>();
    for (int minute = 0; minute < 7; minute++) {
      bench.now = Instant.EPOCH.plusSeconds(60L * minute);
      bench.send(0, Bench.paint(0, 0.9, 0.9 + minute % 2 / 255.0, 0));
      tiers.add(bench.settle());
    }
    assertThat(tiers.get(5)).isEqualTo(Tier.MODEL);
    assertThat(bench.monitor.frames())
        .containsEntry(Tier.MODEL, 2L)
        .containsEntry(Tier.UNCHANGED, 5L);
    assertThat(bench.checks).allMatch(Check::suspect);
    assertThat(bench.status(0).attention().checkedEvery())
        .isCloseTo(Bench.EVERY, Duration.ofSeconds(1));
  }

  @Test
  void frozenCameraAndSharedCardGetNoModelCallAndNoAllClear() {
    var bench = new Bench(folder, 4);
    bench.send(0, Bench.paint(0, 0, 0, 0));
    bench.settle();
    for (int poll = 0; poll < 10; poll++) {
      bench.now = bench.now.plus(Bench.EVERY);
      bench.send(0, Bench.paint(0, 0, 0, 0));
      IntStream.of(1, 2, 3).forEach(it -> bench.send(it, Bench.paint(9, 0.9, 0.9, 0)));
      bench.settle();
    }
    assertThat(bench.requests).isEmpty();
    assertThat(bench.checks).hasSize(1);
    assertThat(bench.monitor.cameras()).allMatch(it -> it.outlook() == Outlook.BLIND);
    assertThat(bench.blind.get("c0")).startsWith("frozen");
    assertThat(bench.blind.get("c3")).startsWith("placeholder");
  }

  @Test
  void cameraWhoseFramesWaitIsOverdueAndReported() {
    var bench = new Bench(folder, 1);
    bench.send(0, 0, 0);
    bench.settle();
    for (int minute = 0; minute < 4; minute++) {
      bench.now = bench.now.plus(Bench.EVERY);
      bench.send(0, 0, 0);
    }
    bench.monitor.tick();
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.UNCHECKED);
    assertThat(bench.blind).containsEntry("c0", "its check is overdue");
    bench.settle();
    assertThat(bench.blind).isEmpty();
  }

  @Test
  void verdictFromBeforeABlindSpellIsNoAllClearAfterIt() {
    var bench = new Bench(folder, 1);
    bench.send(0, 0, 0);
    bench.settle();
    bench.now = bench.now.plus(Duration.ofHours(1));
    bench.send(0, 0, 0);
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.UNCHECKED);
    bench.settle();
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.CLEAR);
  }

  @Test
  void failureOnTheHealthThreadIsStillReported() {
    var bench = new Bench(folder, 1);
    bench.send(0, 0, 0);
    bench.settle();
    Runnable upkeep =
        () -> {
          throw new IllegalStateException("broken");
        };
    try (var shift =
        new Shift(
            bench.monitor,
            () -> new Calibration(List.of(Bench.WATCHED), Bench.GAUGES),
            upkeep,
            new CompletableFuture<>())) {
      assertThat(shift.ended()).failsWithin(Duration.ofSeconds(20));
      Scripted.await("the camera is reported", () -> bench.blind.containsKey("c0"));
    }
  }

  @Test
  void cameraIsNeverClearOfWhatIsNotWatched() {
    var bench = new Bench(folder, 1);
    var spill = new Watch("spill", List.of("spill"), false, "");
    bench.monitor.calibrate(new Calibration(List.of(Bench.WATCHED, spill), Bench.GAUGES));
    bench.send(0, 0, 0);
    bench.settle();
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.PARTLY_CLEAR);

    var untuned = new Bench(folder, 1);
    untuned.monitor.calibrate(new Calibration(List.of(spill), Map.of()));
    untuned.send(0, 0, 0);
    untuned.settle();
    assertThat(untuned.status(0).outlook()).isEqualTo(Outlook.UNCHECKED);
  }

  @Test
  void unansweredFrameIsNeitherClearNorCarried() {
    var bench = new Bench(folder, 1);
    bench.fault = new RoadsightException("The endpoint is down.");
    bench.send(0, Bench.paint(0, 0.9, 0.1, 0));
    bench.settle();
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.UNCHECKED);
    assertThat(bench.blind).containsEntry("c0", "the model gave no answer");

    bench.fault = null;
    bench.send(0, Bench.paint(0, 0.9, 0.11, 0));
    assertThat(bench.settle()).isEqualTo(Tier.MODEL);
    assertThat(bench.status(0).outlook()).isEqualTo(Outlook.CLEAR);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void nothingIsClearOnceTheModelOrTheLoopDies(boolean model) {
    var bench = new Bench(folder, 2);
    bench.send(0, 0, 0);
    bench.settle();
    bench.fault = new IllegalStateException("broken");
    var modelEnded = new CompletableFuture<Void>();
    try (var shift =
        new Shift(
            bench.monitor,
            () -> new Calibration(List.of(Bench.WATCHED), Bench.GAUGES),
            () -> {},
            modelEnded)) {
      if (model) {
        modelEnded.completeExceptionally(bench.fault);
      } else {
        bench.send(1, 0.9, 0.9);
      }
      assertThat(shift.ended()).failsWithin(Duration.ofSeconds(20));
      assertThat(bench.monitor.failure()).contains("broken");
      assertThat(bench.status(0).outlook()).isEqualTo(Outlook.UNCHECKED);
      bench.monitor.tick();
      assertThat(bench.blind).containsKey("c0");
    }
  }

  @Test
  void operatorsQuestionJoinsThePassUnvalidatedAndIsKept() {
    var bench = new Bench(folder, 1);
    bench.monitor.ask("c0", " Is the\n gate open ");
    bench.send(0, 0, 0.9);
    assertThat(bench.settle()).isEqualTo(Tier.MODEL);
    assertThat(Iterables.getOnlyElement(bench.requests).branches()).hasSize(2);
    assertThat(bench.checks.getLast().reading("Is the gate open?"))
        .hasValueSatisfying(it -> assertThat(it.present() && !it.validated()).isTrue());

    var restarted = new Bench(folder, 1);
    assertThat(restarted.status(0).attention().question()).isEqualTo("Is the gate open?");
    restarted.monitor.ask("c0", "");
    assertThat(new Bench(folder, 1).status(0).attention().question()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "Camera c2: accident (collision) towards City., ANALYSIS",
    "Camera c0: accident (collision) towards City., FINDINGS",
    "Camera c2: accident (collision) towards Coast., FINDINGS",
    "Camera c2: accident (overturned vehicle) towards City., FINDINGS",
    "No camera shows any of these risks., FINDINGS"
  })
  void analysisComesAfterTheAlertAndNeverContradictsIt(String reply, Explanation.Basis basis) {
    var bench = new Bench(folder, 3);
    bench.analysis = reply;
    bench.send(0, 0, 0);
    bench.send(1, 0, 0);
    bench.settle();
    bench.send(2, 0.9, 0.9);
    bench.settle();
    assertThat(explanation(bench).basis()).isEqualTo(Explanation.Basis.FINDINGS);
    assertThat(bench.explained).hasSize(basis == Explanation.Basis.ANALYSIS ? 1 : 0);
    assertThat(bench.requests.getLast().branches().getFirst().turns().getFirst())
        .startsWith("Check cameras c2, c1 and c0 for accident.");

    bench.send(2, 0.9, 0.9);
    bench.settle();
    assertThat(explanation(bench).basis()).isEqualTo(basis);
    assertThat(explanation(bench).risk())
        .isEqualTo(new Risk("c2", Bench.ACCIDENT, List.of("collision"), "City"));
    assertThat(bench.monitor.frames()).containsEntry(Tier.ANALYSIS, 1L);
  }

  @Test
  void openIncidentIsRecheckedFirst() {
    var bench = new Bench(folder, 6);
    bench.open.add("c5");
    IntStream.range(0, 6).forEach(it -> bench.send(it, 0, 0));
    bench.settle();
    assertThat(bench.checks)
        .extracting(Check::camera)
        .containsExactly("c5", "c0", "c1", "c2", "c3", "c4");
  }

  @Test
  void strongFindingOvertakesFaintOnes() {
    var bench = new Bench(folder, 4);
    bench.open.add("c1");
    IntStream.range(0, 4).forEach(it -> bench.send(it, it == 3 ? 0.9 : 0.3, 0));
    bench.settle();
    assertThat(bench.checks).extracting(Check::camera).containsExactly("c1", "c3", "c0", "c2");
  }

  /** A turn of the model takes 1 s, and screening gets as long again. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void noCameraStarvesUnderOverload(long seed) {
    int cameras = 12;
    var random = new Random(seed);
    var bench = new Bench(folder, cameras);
    double[] scores = random.doubles(cameras).toArray();
    IntStream.range(0, cameras / 2).forEach(it -> bench.open.add("c" + it));
    Map<String, Instant> checked = new HashMap<>();
    Duration longest = Duration.ofSeconds(2 * 4 * cameras + 10);
    while (bench.now.isBefore(Instant.EPOCH.plus(longest.multipliedBy(2)))) {
      int camera = random.nextInt(cameras);
      bench.send(camera, scores[camera], scores[camera]);
      int before = bench.checks.size();
      bench.monitor.step();
      bench
          .checks
          .subList(before, bench.checks.size())
          .forEach(it -> checked.put(it.camera(), bench.now));
      for (int it = 0; it < cameras; it++) {
        assertThat(checked.getOrDefault("c" + it, Instant.EPOCH).plus(longest)).isAfter(bench.now);
      }
    }
  }

  private static Explanation explanation(Bench bench) {
    return requireNonNull(bench.checks.getLast().readings().getFirst().explanation());
  }
}

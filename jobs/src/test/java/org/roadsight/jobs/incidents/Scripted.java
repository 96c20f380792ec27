package org.roadsight.jobs.incidents;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Verdict;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.PictureFiles;

/** Real incidents in a real workspace, on checks and a clock that the test makes up. */
public final class Scripted implements AutoCloseable {
  public static final String SECRET = "whsec_c2VjcmV0LXNlY3JldC1zZWNyZXQtc2VjcmV0LXNlY3JldA==";
  public static final String PASSWORD = "broker-password";

  private static final List<Watch> WATCHES =
      List.of(
          new Watch("accident", List.of("accident"), true, ""),
          new Watch("spill", List.of("spill"), true, ""),
          new Watch("slippery road", List.of("rain", "snow"), true, ""));

  public final Workspace workspace;
  public final Incidents incidents;
  public final List<String> log = new CopyOnWriteArrayList<>();
  Box place = new Box(0.1, 0.1, 0.5, 0.5);
  private volatile Instant now = Instant.now();
  private long sequence;

  public Scripted(Path folder, String settings) throws IOException {
    Files.writeString(folder.resolve("roadsight.yaml"), settings);
    workspace = Workspace.openOrCreate(folder);
    var watched = new Watched(List.of("a", "b"), false, () -> WATCHES);
    var environment = Map.of("SECRET", SECRET, "PASSWORD", PASSWORD);
    incidents = Incidents.open(workspace, watched, environment, () -> now, log::add);
  }

  public void see(String camera, int frames, String... present) {
    for (int i = 0; i < frames; i++) {
      now = now.plusSeconds(15);
      List<Reading> readings =
          WATCHES.stream().map(it -> reading(it, List.of(present).contains(it.hazard()))).toList();
      var check = new Check(camera, now, ++sequence, Tier.MODEL, readings, List.of());
      incidents.checked(check, () -> Optional.of(jpeg(now.toEpochMilli())));
    }
  }

  /** Opens an incident, and stores it. */
  public Dossier open(String camera, String... present) {
    see(camera, 2, present);
    await("it is stored", incidents::flush);
    return of(camera);
  }

  public Dossier of(String camera) {
    return incidents.current().stream()
        .filter(it -> it.incident().camera().equals(camera))
        .findFirst()
        .orElseThrow();
  }

  public boolean order(String camera, Order order) {
    return incidents.decide(of(camera).id(), of(camera).incident().version(), order, "operator");
  }

  /** Returns the ID of the snapshot. */
  public String judge(String camera, boolean real, String cause) {
    String snapshot = of(camera).snapshots().getLast().id();
    assertThat(order(camera, new Order.Judge(snapshot, real, cause))).isTrue();
    return snapshot;
  }

  public void pass(Duration time) {
    now = now.plus(time);
    incidents.tick();
  }

  public static void await(String expectation, BooleanSupplier condition) {
    Instant deadline = Instant.now().plusSeconds(60);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as(expectation).isBefore(deadline);
      sleepUninterruptibly(Duration.ofMillis(20));
    }
  }

  @Override
  public void close() {
    incidents.close();
  }

  private Reading reading(Watch watch, boolean present) {
    var box = new Detection(watch.causes().getFirst(), place, 0.8);
    return present
        ? new Reading(watch.hazard(), true, 0.9, 0.5, Verdict.PRESENT, List.of(box), null)
        : Reading.of(watch.hazard(), 0.1, 0.5);
  }

  private static byte[] jpeg(long seed) {
    byte[] rgb = new byte[64 * 48 * 3];
    new Random(seed).nextBytes(rgb);
    return PictureFiles.jpeg(new Picture(64, 48, rgb), 0.9);
  }
}

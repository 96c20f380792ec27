package org.roadsight.jobs.feeds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.scene.LiveAddress;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.importing.Site;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.decoding.PictureFiles;

/** Feeds that read real sources at a quick pace. */
record Watching(Feeds feeds, Connections connections) implements AutoCloseable {
  static final String KEY = "account-key";

  private static final Duration EVERY = Duration.ofMillis(100);
  private static final Duration PATIENCE = Duration.ofMillis(1200);

  /** The cameras are called 0, 1 and so on. */
  static Watching of(String... sources) {
    Feeds feeds =
        feeds(
            IntStream.range(0, sources.length)
                .mapToObj(i -> camera(String.valueOf(i), sources[i], EVERY))
                .toList());
    return new Watching(feeds, Connections.open(feeds, sources()));
  }

  static Feeds feeds(List<LiveCamera> cameras) {
    return new Feeds(cameras, Gate.none(), InstantSource.system());
  }

  static Sources sources() {
    return new Sources(Path.of(""), Map.of(Sources.DATAMALL_KEY, KEY), PATIENCE);
  }

  static LiveCamera camera(String id, String source, Duration every) {
    return new LiveCamera(Camera.of(id), new LiveAddress(source), every, null);
  }

  static byte[] jpeg(int site, int car) {
    return PictureFiles.jpeg(new Site(site).picture(car), 0.9);
  }

  CameraState await(Object camera, Predicate<CameraState> wanted) throws InterruptedException {
    CameraState state = feeds.state(camera.toString());
    for (int tries = 0; tries < 3000 && !wanted.test(state); tries++) {
      Thread.sleep(10);
      state = feeds.state(camera.toString());
    }
    assertThat(state).matches(wanted);
    return state;
  }

  void awaitFrames(Object camera, int frames) throws InterruptedException {
    await(camera, it -> it.health() == Health.LIVE && frames(camera) >= frames);
  }

  void awaitOffline(Object camera, String why) throws InterruptedException {
    await(camera, it -> it.health() == Health.OFFLINE && it.why().contains(why));
  }

  long frames(Object camera) {
    return feeds.newest(camera.toString()).map(LiveFrame::sequence).orElse(0L);
  }

  @Override
  public void close() {
    connections.close();
  }
}

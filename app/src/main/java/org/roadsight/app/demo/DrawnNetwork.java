package org.roadsight.app.demo;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.roadsight.app.demo.scenes.Site;

/** Drawn cameras that upload in real time until this is closed. Each overwrites its one file. */
public final class DrawnNetwork implements AutoCloseable {
  /** Together they send about as many frames as a small model on two cores can read. */
  private static final int CAMERAS = 6;

  private static final Duration EVERY = Duration.ofSeconds(10);
  private static final int CHAPTER_LENGTH = 24;

  private final YoloSet files;
  private final List<DrawnCamera> cameras;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private long step;

  /** Returns once every camera has a picture. */
  public DrawnNetwork(Path folder, long seed) {
    files = new YoloSet(folder);
    cameras = DrawnCamera.network(CAMERAS, seed, CHAPTER_LENGTH);
    List<Site> sites = cameras.stream().map(it -> it.story().site()).toList();
    files.writeText("cameras.csv", CameraList.live(sites, EVERY));
    upload();
    var _ =
        timer.scheduleAtFixedRate(this::upload, EVERY.toMillis(), EVERY.toMillis(), MILLISECONDS);
  }

  public Path cameraFile() {
    return files.folder().resolve("cameras.csv");
  }

  @Override
  public void close() {
    timer.close();
  }

  /** The cameras are at different places in their chapters, so that incidents come one by one. */
  private void upload() {
    for (DrawnCamera camera : cameras) {
      long frame = step + (long) (camera.number() - 1) * CHAPTER_LENGTH / CAMERAS;
      camera
          .picture(frame, camera.story().scene(frame))
          .ifPresent(picture -> files.writePicture(camera.id() + ".jpg", picture));
    }
    step++;
  }
}

package org.roadsight.jobs.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.jobs.feeds.Watching.jpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.decoding.PictureFiles;

class UploadsTest {
  @TempDir Path folder;

  private final Feeds feeds =
      new Feeds(
          List.of(LiveCamera.of(Camera.of("a"), Duration.ofMinutes(1))),
          Gate.none(),
          InstantSource.system());
  private final Outlet outlet = new Outlet(feeds, "a", new Semaphore(1));

  @Test
  void newestWholePictureCountsAndEveryFileStays() throws Exception {
    var uploads = new Uploads(folder);
    Path old = upload("2026/05/1.jpg", jpeg(1, 1), 30);
    Path whole = upload("2026/06/2.jpg", jpeg(1, 2), 20);
    upload("2026/06/3.jpg", Arrays.copyOf(jpeg(1, 3), 3000), 10);
    upload("2026/06/.4.jpg", jpeg(1, 4), 5);
    uploads.read(outlet);
    assertShows(2);
    Path finished = upload("2026/06/3.jpg", jpeg(1, 3), 1);
    uploads.read(outlet);
    assertShows(3);
    assertThat(List.of(old, whole, finished)).allMatch(Files::exists);
  }

  @Test
  void pictureFromLongAgoIsStaleUntilTheNextComes() throws Exception {
    var uploads = new Uploads(upload("latest.jpg", jpeg(1, 1), 3600));
    uploads.read(outlet);
    uploads.read(outlet);
    assertThat(feeds.state("a").health()).isEqualTo(Health.STALE);
    upload("latest.jpg", jpeg(1, 2), 3000);
    uploads.read(outlet);
    assertThat(feeds.state("a").health()).isEqualTo(Health.LIVE);
  }

  @Test
  void fileDatedAheadHidesNoLaterOne() throws Exception {
    var uploads = new Uploads(folder);
    upload("1.jpg", jpeg(1, 1), -3600);
    uploads.read(outlet);
    Thread.sleep(20);
    upload("2.jpg", jpeg(1, 2), 0);
    uploads.read(outlet);
    assertShows(2);
  }

  @Test
  void missingFolderIsOfflineUntilItComes() throws Exception {
    try (var watching = Watching.of(folder.resolve("later").toString())) {
      watching.awaitOffline(0, "there is no such folder");
      upload("later/1.jpg", jpeg(1, 1), 0);
      watching.awaitFrames(0, 1);
    }
  }

  private Path upload(String name, byte[] bytes, int secondsAgo) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(secondsAgo)));
  }

  private void assertShows(int car) {
    assertThat(feeds.newest("a").flatMap(LiveFrame::picture).orElseThrow().hash())
        .isEqualTo(PictureFiles.read("", jpeg(1, car), 1).hash());
  }
}

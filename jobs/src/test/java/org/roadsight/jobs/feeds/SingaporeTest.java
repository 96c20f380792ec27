package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.feeds.CameraServer.send;
import static org.roadsight.jobs.feeds.Watching.camera;
import static org.roadsight.jobs.feeds.Watching.jpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.data.scene.Health;

class SingaporeTest {
  private static final String DATA_GOV = "/v1/transport/traffic-images";
  private static final String DATA_MALL = "/ltaodataservice/Traffic-Imagesv2";

  @AutoClose private final CameraServer server = new CameraServer();
  private final AtomicInteger lists = new AtomicInteger();
  private final List<String> keysAtPictures = new CopyOnWriteArrayList<>();
  private final String pictures =
      server.on(
          "/pictures/",
          it -> {
            keysAtPictures.add(Objects.toString(it.getRequestHeaders().getFirst("AccountKey"), ""));
            send(it, jpeg(it.getRequestURI().hashCode(), 0));
          });

  SingaporeTest() throws IOException {}

  @Test
  void repeatedPictureIsNotFetchedAndOneThatLagsIsStale() throws Exception {
    String feed =
        listing(
            DATA_GOV,
            """
            {"items": [{"timestamp": "2025-01-01T08:00:30+08:00", "cameras": [
              {"camera_id": "1", "timestamp": "2025-01-01T07:56:00+08:00", "image": "%sa",
               "image_metadata": {"md5": "a"}},
              {"camera_id": "2", "timestamp": "2025-01-01T06:00:00+08:00", "image": "%<sb"}]}]}
            """
                .formatted(pictures));
    try (var watching = Watching.of(feed + "#1", feed + "#2", feed + "#3")) {
      watching.awaitFrames(0, 1);
      watching.await(1, it -> it.health() == Health.STALE && lists.get() > 3);
      watching.awaitOffline(2, "its feed does not list it");
      assertThat(keysAtPictures).hasSize(2);
    }
  }

  @Test
  void expiredLinkIsRenewedAndTheKeyGoesToTheListAlone() throws Exception {
    String expired = server.on("/expired", it -> it.sendResponseHeaders(403, -1));
    String feed =
        server.on(
            DATA_MALL,
            it -> {
              assertThat(it.getRequestHeaders().getFirst("AccountKey")).isEqualTo(Watching.KEY);
              send(
                  it,
                  "{\"value\": [{\"CameraID\": \"0\", \"ImageLink\": \"%s\"}]}"
                      .formatted(lists.incrementAndGet() == 1 ? expired : pictures)
                      .getBytes(UTF_8));
            });
    String moved = server.on("/moved" + DATA_MALL, it -> send(it, 302, "Location", pictures));
    try (var watching = Watching.of(feed, moved)) {
      watching.awaitFrames(0, 1);
      watching.awaitOffline(1, "its feed fails: it answers with HTTP status 302");
      assertThat(keysAtPictures).containsExactly("");
    }
  }

  @Test
  void missingKeyIsRefusedAtOnce() {
    var camera = camera("1", listing(DATA_MALL, ""), Duration.ofMinutes(1));
    try (var sources = new Sources(Path.of(""), Map.of(), Duration.ofSeconds(1))) {
      assertThatThrownBy(() -> sources.of(camera)).hasMessageContaining("$ROADSIGHT_DATAMALL_KEY");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "datagovsg_traffic-images_2023-03-11.json," + DATA_GOV,
    "datamall_traffic_images_2018-08-22.json," + DATA_MALL
  })
  @EnabledIfEnvironmentVariable(
      named = "ROADSIGHT_TEST_DATA",
      matches = ".+",
      disabledReason = "needs the feeds' saved replies in ROADSIGHT_TEST_DATA")
  void oneRequestServesAllCamerasOfASavedReply(String file, String path) throws Exception {
    String reply =
        Files.readString(Path.of(System.getenv("ROADSIGHT_TEST_DATA"), "lta-api", file))
            .replaceAll("https?://[^/]+/", pictures);
    String feed = listing(path, reply);
    List<String> ids =
        Pattern.compile("\"(?:camera_id|CameraID)\": ?\"(\\d+)")
            .matcher(reply)
            .results()
            .map(it -> it.group(1))
            .toList();
    assertThat(ids).hasSizeGreaterThan(80);
    var feeds =
        Watching.feeds(ids.stream().map(id -> camera(id, feed, Duration.ofMinutes(1))).toList());
    try (Sources sources = Watching.sources()) {
      for (var camera : feeds.cameras()) {
        sources.of(camera).read(new Outlet(feeds, camera.id(), new Semaphore(1)));
      }
    }
    assertThat(feeds.states()).allMatch(it -> it.lastGood() != null);
    assertThat(lists).hasValue(1);
  }

  private String listing(String path, String reply) {
    return server.on(
        path,
        it -> {
          lists.incrementAndGet();
          send(it, reply.getBytes(UTF_8));
        });
  }
}

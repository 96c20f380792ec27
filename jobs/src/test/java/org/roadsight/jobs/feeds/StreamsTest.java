package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.jobs.feeds.CameraServer.send;
import static org.roadsight.jobs.feeds.CameraServer.signedIn;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Size;
import org.roadsight.jobs.importing.Site;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;
import org.roadsight.vision.quality.View;
import org.roadsight.vision.video.StreamReader;

class StreamsTest {
  private static final Site SITE = new Site(1);

  @TempDir static Path folder;
  private static Path film;
  private static byte[] video;

  @BeforeAll
  static void film() throws IOException {
    var car = new AtomicInteger();
    film = SITE.film(folder.resolve("road.ts"), 2, _ -> car.getAndIncrement());
    video = Files.readAllBytes(film);
  }

  @Test
  void rtspAndMjpegAndHlsAndFilesGiveTheRoad() throws Exception {
    var segment = new AtomicInteger();
    try (var rtsp = new RtspServer(video, "admin:p@ss #1%", Integer.MAX_VALUE);
        var web = new CameraServer()) {
      web.on("/part", it -> send(it, video));
      try (var watching =
          Watching.of(
              signedIn(rtsp.address(), "admin:p@ss #1%"),
              web.on("/video.cgi", StreamsTest::mjpeg),
              web.on("/live.m3u8", it -> send(it, playlist(segment.incrementAndGet(), "/part.ts"))),
              film.toString(),
              signedIn(rtsp.address(), "admin:hunter2"))) {
        for (int camera = 0; camera < 4; camera++) {
          watching.awaitFrames(camera, 2);
          LiveFrame frame = watching.feeds().newest(String.valueOf(camera)).orElseThrow();
          assertThat(View.of(List.of(frame.sketch())).likeness(view())).isGreaterThan(0.8);
        }
        watching.awaitOffline(4, "it refuses the user name or password");
      }
    }
  }

  @Test
  void silentStreamIsCutOffAndTriedAgainWithNoThreadLeftBehind() throws Exception {
    try (var rtsp = new RtspServer(video, "a:b", 3)) {
      try (var watching = Watching.of(signedIn(rtsp.address(), "a:b"))) {
        watching.awaitOffline(0, "it has gone silent");
        watching.await(0, _ -> rtsp.played.get() == 2 && rtsp.open.get() == 1);
      }
      assertThat(Thread.getAllStackTraces().values())
          .noneMatch(stack -> List.of(stack).toString().contains("StreamReader"));
    }
  }

  @Test
  void longWaitEndsAtAKeyFrameThatIsNew() throws Exception {
    try (var rtsp = new RtspServer(video, "a:b", Integer.MAX_VALUE);
        var reader = StreamReader.open(signedIn(rtsp.address(), "a:b"), Duration.ofSeconds(2))) {
      long due = System.nanoTime() + Duration.ofMillis(3100).toNanos();
      Sketch taken = Sketch.of(Luma.of(reader.pictureAt(due).orElseThrow()));
      assertThat(System.nanoTime() - due).isPositive();
      assertThat(View.of(List.of(taken)).likeness(view())).isGreaterThan(0.8);
    }
  }

  @Test
  void playlistCannotOpenAFile() throws Exception {
    try (var web = new CameraServer();
        var watching =
            Watching.of(web.on("/live.m3u8", it -> send(it, playlist(1, "file:" + film))))) {
      watching.await(0, it -> !it.starting());
      assertThat(watching.frames(0)).isZero();
    }
  }

  @Test
  void fileIsPlayedNoFasterThanItWasFilmed() throws Exception {
    List<Instant> times = new CopyOnWriteArrayList<>();
    try (var watching = Watching.of(film.toString())) {
      Instant began = Instant.now();
      watching.feeds().onFrame(frame -> times.add(frame.time()));
      watching.awaitFrames(0, 5);
      // At five frames a second, the fifth is shown after 0.8 s.
      assertThat(Duration.between(began, times.getLast())).isGreaterThan(Duration.ofMillis(700));
      assertThat(watching.feeds().newest("0").orElseThrow().size()).isEqualTo(new Size(160, 120));
    }
  }

  private static View view() {
    return View.of(List.of(Sketch.of(Luma.of(SITE.picture(0)))));
  }

  private static byte[] playlist(int number, String segment) {
    return "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:%d\n#EXTINF:0.3,\n%s\n"
        .formatted(number, segment)
        .getBytes(UTF_8);
  }

  private static void mjpeg(HttpExchange exchange) throws IOException, InterruptedException {
    exchange.getResponseHeaders().add("Content-Type", "multipart/x-mixed-replace; boundary=next");
    exchange.sendResponseHeaders(200, 0);
    OutputStream out = exchange.getResponseBody();
    for (int car = 0; ; car++) {
      byte[] jpeg = Watching.jpeg(1, car);
      out.write(
          "--next\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n"
              .formatted(jpeg.length)
              .getBytes(UTF_8));
      out.write(jpeg);
      out.write("\r\n".getBytes(UTF_8));
      out.flush();
      Thread.sleep(50);
    }
  }
}

package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.feeds.CameraServer.send;
import static org.roadsight.jobs.feeds.CameraServer.signedIn;
import static org.roadsight.jobs.feeds.Watching.jpeg;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Health;

class SnapshotsTest {
  private static final String PASSWORD = "hunter2@#:+ $1%";

  @AutoClose private final CameraServer server = new CameraServer();
  private final AtomicInteger cars = new AtomicInteger();

  SnapshotsTest() throws IOException {}

  @Test
  void signsInWithBasicAndDigestAndNeverShowsThePassword() throws Exception {
    String basic = server.on("/basic", this::basic);
    String digest = server.on("/digest", this::digest);
    try (var watching =
        Watching.of(
            signedIn(basic, "admin:" + PASSWORD),
            signedIn(digest + "?channel=1", "admin:hunter2%40%23%3A%2B%20%241%25"),
            signedIn(digest + "?key=hunter2", "admin:hunter2"))) {
      watching.awaitFrames(0, 2);
      watching.awaitFrames(1, 2);
      watching.awaitOffline(2, "it refuses the user name");
      assertThat(watching.feeds().states() + " " + watching.feeds().cameras())
          .doesNotContain("hunter2");
    }
  }

  @Test
  void signInDoesNotFollowARedirectElsewhere() throws Exception {
    List<String> seen = new CopyOnWriteArrayList<>();
    try (var other = new CameraServer()) {
      String elsewhere =
          other.on(
              "/",
              it -> {
                seen.add(header(it, "Authorization"));
                basic(it);
              });
      String here = server.on("/basic", this::basic);
      try (var watching =
          Watching.of(
              signedIn(server.on("/away", it -> redirect(it, elsewhere)), "admin:" + PASSWORD),
              signedIn(server.on("/near", it -> redirect(it, here)), "admin:" + PASSWORD))) {
        watching.awaitOffline(0, "it refuses the user name");
        watching.awaitFrames(1, 1);
        assertThat(seen).containsOnly("");
      }
    }
  }

  @Test
  void unchangedPictureIsNotSentAgain() throws Exception {
    var spared = new AtomicInteger();
    String address =
        server.on(
            "/",
            it -> {
              if (header(it, "If-None-Match").equals("\"1\"")) {
                spared.incrementAndGet();
                it.sendResponseHeaders(304, -1);
              } else {
                it.getResponseHeaders().add("ETag", "\"1\"");
                road(it);
              }
            });
    try (var watching = Watching.of(address)) {
      watching.await(0, it -> it.health() == Health.LIVE && spared.get() >= 2);
      assertThat(cars).hasValue(1);
    }
  }

  @Test
  void brokenSourcesSayWhyAndHoldUpNobody() throws Exception {
    try (var watching =
        Watching.of(
            server.on("/hangs", _ -> Thread.sleep(60_000)),
            server.on("/trickles", it -> endless(it, 1, 50)),
            server.on(
                "/huge",
                it -> {
                  it.sendResponseHeaders(200, 33 << 20);
                  it.getResponseBody().write(0);
                  it.getResponseBody().flush();
                }),
            server.on("/fails", it -> it.sendResponseHeaders(503, -1)),
            server.on("/page", it -> send(it, "<html>".getBytes(UTF_8))),
            server.on("/half", it -> send(it, Arrays.copyOf(jpeg(1, 1), 2000))),
            server.on("/sound", this::road))) {
      watching.awaitFrames(6, 3);
      watching.awaitOffline(0, "does not answer in time");
      watching.awaitOffline(1, "does not answer in time");
      watching.awaitOffline(2, "over the limit of 32 MB");
      watching.awaitOffline(3, "HTTP status 503");
      watching.awaitOffline(4, "it is not JPEG");
      watching.awaitOffline(5, "damaged or cut short");
    }
  }

  @Test
  void replyWithoutEndIsCutOffAtTheLimit() throws Exception {
    Address address = Address.parse(server.on("/", it -> endless(it, 1 << 20, 0)));
    try (var web = new Web(Duration.ofSeconds(30))) {
      assertThatThrownBy(() -> web.get(address, Map.of())).hasMessageContaining("limit of 32 MB");
    }
  }

  @Test
  void oneFailedPollIsForgivenAndAnOutageEndsByItself() throws Exception {
    var polls = new AtomicInteger();
    List<Health> before = new CopyOnWriteArrayList<>();
    List<Watching> watchers = new CopyOnWriteArrayList<>();
    String address =
        server.on(
            "/",
            it -> {
              int poll = polls.incrementAndGet();
              if (poll > 1) {
                before.add(watchers.getFirst().feeds().state("0").health());
              }
              if (poll == 2 || poll == 3) {
                it.sendResponseHeaders(500, -1);
              } else {
                road(it);
              }
            });
    try (var watching = Watching.of(address)) {
      watchers.add(watching);
      watching.awaitFrames(0, 3);
      assertThat(before).startsWith(Health.LIVE, Health.LIVE, Health.OFFLINE, Health.LIVE);
    }
  }

  @Test
  void pauseDoublesUpToTwoIntervals() {
    assertThat(IntStream.of(1, 2, 3, 4, 5, 6, 1000))
        .map(it -> Connection.pause(it, Duration.ofMinutes(1)).toSeconds())
        .containsExactly(5L, 10L, 20L, 40L, 80L, 120L, 120L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ftp://a:hunter2@127.0.0.1/",
        "http://a:hunter2/x@127.0.0.1/",
        "http://",
        "a\0hunter2"
      })
  void addressThatCanNeverWorkIsRefusedWithoutBeingQuoted(String source) {
    assertThatThrownBy(() -> Watching.of(source))
        .isInstanceOf(RoadsightException.class)
        .hasMessageStartingWith("Cannot watch camera 0: its source")
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }

  private void road(HttpExchange exchange) throws IOException {
    send(exchange, jpeg(1, cars.getAndIncrement()));
  }

  private static boolean signsIn(HttpExchange exchange) throws IOException {
    String wanted = Base64.getEncoder().encodeToString(("admin:" + PASSWORD).getBytes(UTF_8));
    boolean right = header(exchange, "Authorization").equals("Basic " + wanted);
    if (!right) {
      send(exchange, 401, "WWW-Authenticate", "Basic realm=\"camera\"");
    }
    return right;
  }

  private void basic(HttpExchange exchange) throws IOException {
    if (signsIn(exchange)) {
      road(exchange);
    }
  }

  private static void redirect(HttpExchange exchange, String target) throws IOException {
    if (signsIn(exchange)) {
      send(exchange, 302, "Location", target);
    }
  }

  /** By RFC 7616, section 3.4.1. */
  private void digest(HttpExchange exchange) throws IOException {
    Map<String, String> said =
        Pattern.compile("(\\w+)=\"?([^\",]*)")
            .matcher(header(exchange, "Authorization"))
            .results()
            .collect(Collectors.toMap(it -> it.group(1), it -> it.group(2)));
    String wanted =
        md5(
            md5("admin", "camera", PASSWORD),
            "n",
            said.get("nc"),
            said.get("cnonce"),
            "auth",
            md5("GET", exchange.getRequestURI().toString()));
    if (wanted.equals(said.get("response"))) {
      road(exchange);
    } else {
      send(exchange, 401, "WWW-Authenticate", "Digest realm=\"camera\", nonce=\"n\", qop=\"auth\"");
    }
  }

  @SuppressWarnings("deprecation") // Cameras still use it.
  private static String md5(String... parts) {
    return Hashing.md5().hashString(String.join(":", parts), UTF_8).toString();
  }

  private static void endless(HttpExchange exchange, int bytes, int pause)
      throws IOException, InterruptedException {
    exchange.sendResponseHeaders(200, 0);
    while (true) {
      exchange.getResponseBody().write(new byte[bytes]);
      exchange.getResponseBody().flush();
      Thread.sleep(pause);
    }
  }

  private static String header(HttpExchange exchange, String name) {
    return Objects.toString(exchange.getRequestHeaders().getFirst(name), "");
  }
}

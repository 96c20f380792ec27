package org.roadsight.core.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;

/** Against a hub that redirects to a storage server, both on loopback. */
class HubTest {
  private static final int CUT_AT = 1 << 20;

  private volatile byte[] weights = new byte[6 << 20];
  private volatile String tag = "";
  private final List<HttpServer> servers = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> ranges = new CopyOnWriteArrayList<>();
  private final List<String> tokensAtHub = new CopyOnWriteArrayList<>();
  private final List<String> tokensAtStorage = new CopyOnWriteArrayList<>();
  private final AtomicInteger cuts = new AtomicInteger();
  private final AtomicInteger corruptions = new AtomicInteger();
  @TempDir Path home;

  @BeforeEach
  void start() throws IOException {
    new Random(4).nextBytes(weights);
    tag = Hashing.sha256().hashBytes(weights).toString();
    String storage = serve(this::store);
    environment.put("HF_ENDPOINT", serve(exchange -> redirect(exchange, storage)));
    environment.put("HF_HOME", home.toString());
  }

  @AfterEach
  void stop() {
    servers.forEach(server -> server.stop(0));
  }

  @Test
  void modelLandsInTheStandardCacheAndThenNeedsNoNetwork() {
    Path snapshot = fetch("maker/model");
    stop();

    assertThat(snapshot).isEqualTo(home.resolve("hub/models--maker--model/snapshots/c0ffee"));
    assertThat(fetch("maker/model").resolve("weights")).isSymbolicLink().hasBinaryContent(weights);
  }

  @Test
  void earlierCommitIsFetchedBesideTheNewestAndThenNeedsNoNetwork() {
    Path newest = fetch("maker/model");
    Hub pinned = new Hub(environment, Progress.SILENT).at("decade");
    Path earlier = pinned.snapshot("maker/model", List.of("weights"));
    stop();

    assertThat(earlier)
        .hasFileName("decade")
        .isEqualTo(pinned.snapshot("maker/model", List.of("weights")));
    assertThat(fetch("maker/model")).isEqualTo(newest);
  }

  @Test
  void brokenDownloadGoesOnFromWhereItStopped() {
    cuts.set(2);

    assertThat(fetch("maker/model").resolve("weights")).hasBinaryContent(weights);
    assertThat(ranges)
        .containsExactly("bytes=0-", "bytes=" + CUT_AT + "-", "bytes=" + 2 * CUT_AT + "-");
  }

  @Test
  void damagedDownloadIsFetchedAgain() {
    corruptions.set(1);

    assertThat(fetch("maker/model").resolve("weights")).hasBinaryContent(weights);
  }

  @Test
  void downloadThatKeepsBreakingIsNeverUsedAndTheNextCommandFinishesIt() {
    cuts.set(5);

    assertThatThrownBy(() -> fetch("maker/model"))
        .hasMessageContainingAll("Could not download maker/model", "again to go on")
        .hasMessageNotContaining("java.");
    assertThat(fetch("maker/model").resolve("weights")).hasBinaryContent(weights);
    assertThat(ranges).last().isEqualTo("bytes=" + 5 * CUT_AT + "-");
  }

  @Test
  void smallFileIsCheckedByGitsHash() {
    weights = "hello\n".getBytes(UTF_8);
    tag = "ce013625030ba8dba906f756967f9e9ca394464a"; // git hash-object
    corruptions.set(1);

    assertThat(fetch("maker/model").resolve("weights")).hasContent("hello");
  }

  @Test
  void fileThatIsDamagedInTheCacheIsRefusedUntilItIsDeleted() throws IOException {
    Path blob = fetch("maker/model").resolve("weights").toRealPath();
    byte[] damaged = weights.clone();
    damaged[damaged.length / 2] ^= 1;
    Files.setLastModifiedTime(Files.write(blob, damaged), FileTime.fromMillis(0));

    assertThatThrownBy(() -> fetch("maker/model"))
        .hasMessageContainingAll("weights is damaged", "Delete " + blob);
    Files.delete(blob);
    assertThat(fetch("maker/model").resolve("weights")).hasBinaryContent(weights);
  }

  @Test
  void tildeIsTheUsersHome() {
    environment.putAll(Map.of("HOME", home.toString(), "HF_HOME", "~/models"));

    assertThat(fetch("maker/model")).startsWith(home.resolve("models/hub"));
  }

  @Test
  void timeOutThatIsNoNumberIsNamed() {
    environment.put("HF_HUB_ETAG_TIMEOUT", "10s");

    assertThatThrownBy(() -> fetch("maker/model"))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining("HF_HUB_ETAG_TIMEOUT is \"10s\"");
  }

  @Test
  void timeOutOfDecadesMeansNone() {
    environment.put("HF_HUB_ETAG_TIMEOUT", "1500000000");

    assertThat(fetch("maker/model").resolve("weights")).hasBinaryContent(weights);
  }

  @Test
  void tokenGoesToTheHubAlone() {
    environment.put("HF_TOKEN", "secret");

    fetch("maker/model");

    assertThat(tokensAtHub).containsOnly("Bearer secret");
    assertThat(tokensAtStorage).isEmpty();
  }

  @Test
  void snapshotIsCompletedAtItsOwnRevisionWithWhatTheHubHas() throws IOException {
    Path old = Files.createDirectories(fetch("maker/model").resolveSibling("01d"));
    new Hub(environment, Progress.SILENT).complete("maker/model", old, List.of("absent", "vocab"));

    assertThat(old.resolve("vocab")).hasBinaryContent(weights);
    assertThat(old.resolve("absent")).doesNotExist();
  }

  @Test
  void unknownModelIsNamed() {
    assertThatThrownBy(() -> fetch("maker/typo"))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("maker/typo", "HTTP 404");
  }

  @Test
  void offlineMeansNoRequest() {
    environment.put("HF_HUB_OFFLINE", "1");

    assertThatThrownBy(() -> fetch("maker/model")).hasMessageContaining("HF_HUB_OFFLINE");
    assertThat(ranges).isEmpty();
  }

  @Test
  void silentHubIsAskedOnceAndTheModelsPlaceIsNamed() throws IOException {
    var requests = new AtomicInteger();
    environment.put("HF_ENDPOINT", serve(_ -> requests.incrementAndGet()));
    environment.put("HF_HUB_ETAG_TIMEOUT", "1");

    assertThatThrownBy(() -> fetch("maker/model"))
        .hasMessageContainingAll(
            "maker/model", home.resolve("hub/models--maker--model").toString());
    assertThat(requests).hasValueLessThan(2);
  }

  @Test
  void snapshotStaysAsItIsWhenTheHubIsSilent() throws IOException {
    Path snapshot = fetch("maker/model");
    environment.put("HF_ENDPOINT", serve(_ -> {}));
    environment.put("HF_HUB_ETAG_TIMEOUT", "1");

    new Hub(environment, Progress.SILENT).complete("maker/model", snapshot, List.of("vocab"));

    assertThat(snapshot.toFile().list()).containsExactly("weights");
  }

  private Path fetch(String model) {
    return new Hub(environment, Progress.SILENT).snapshot(model, List.of("weights"));
  }

  private void redirect(HttpExchange exchange, String storage) throws IOException {
    tokensAtHub.addAll(exchange.getRequestHeaders().getOrDefault("Authorization", List.of()));
    var headers = exchange.getResponseHeaders();
    headers.add("X-Repo-Commit", "c0ffee");
    headers.add("X-Linked-ETag", "\"" + tag + "\"");
    headers.add("Location", storage + "/blob");
    exchange.sendResponseHeaders(
        exchange.getRequestURI().getPath().matches("/maker/model/resolve/(?!.*absent).*")
            ? 302
            : 404,
        -1);
    exchange.close();
  }

  private void store(HttpExchange exchange) throws IOException {
    tokensAtStorage.addAll(exchange.getRequestHeaders().getOrDefault("Authorization", List.of()));
    ranges.add(exchange.getRequestHeaders().getOrDefault("Range", List.of("bytes=0-")).getFirst());
    int from = Integer.parseInt(ranges.getLast().replaceAll("\\D", ""));
    byte[] content = corruptions.getAndDecrement() > 0 ? new byte[weights.length] : weights;
    exchange.sendResponseHeaders(from == 0 ? 200 : 206, content.length - from);
    try (var body = exchange.getResponseBody()) {
      body.write(content, from, cuts.getAndDecrement() > 0 ? CUT_AT : content.length - from);
      body.flush();
    }
  }

  private String serve(HttpHandler handler) throws IOException {
    var server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", handler);
    server.start();
    servers.add(server);
    return "http://localhost:" + server.getAddress().getPort();
  }
}

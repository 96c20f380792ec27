package org.roadsight.core.hub;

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

  private final byte[] weights = new byte[3 << 20];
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
    headers.add("X-Linked-ETag", "\"" + Hashing.sha256().hashBytes(weights) + "\"");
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

package org.roadsight.jobs.monitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.incidents.Scripted.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.importing.Site;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.ServedModel;
import org.roadsight.vision.decoding.PictureFiles;

/** One loopback server is the camera, and an endpoint that says yes to everything. */
class LiveMonitorTest {
  private static final String YES =
      """
      {"choices": [{"message": {"role": "assistant", "content": "Yes"}, "finish_reason": "stop"}]}
      """;

  @TempDir Path folder;
  private HttpServer server;

  @BeforeEach
  void serve() throws IOException {
    var car = new AtomicInteger();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/road",
        it -> send(it, PictureFiles.jpeg(new Site(1).picture(car.incrementAndGet()), 0.9)));
    server.createContext("/v1", it -> send(it, YES.getBytes(UTF_8)));
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void cameraFileLeadsToOneIncidentThatOutlivesARestartAndHoldsNoPassword() throws IOException {
    Path cameras = cameras("http://admin:hunter2@" + host() + "/road");
    String incident;
    try (ServedModel model = model();
        var live = watch(cameras, model)) {
      await("an incident opens", () -> !live.incidents().current().isEmpty());
      incident = live.incidents().current().getFirst().id();
    }
    try (ServedModel model = model();
        var live = watch(cameras, model)) {
      await(
          "three frames are checked",
          () -> live.monitor().frames().values().stream().mapToLong(it -> it).sum() >= 3);
      assertThat(live.incidents().current()).extracting(Dossier::id).containsExactly(incident);
    }
    try (Stream<Path> all = Files.walk(folder.resolve("workspace"))) {
      List<Path> files = all.filter(Files::isRegularFile).toList();
      for (Path file : files) {
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("hunter2");
      }
    }
  }

  @Test
  void refusedStartLeavesTheWorkspaceFree() throws IOException {
    try (ServedModel model = model()) {
      Path wrong = cameras("ftp://admin:hunter2@" + host() + "/road");
      assertThatThrownBy(() -> watch(wrong, model).close())
          .hasMessageStartingWith("Cannot watch camera gate")
          .hasMessageNotContaining("hunter2");
      watch(cameras("uploads"), model).close();
    }
  }

  private LiveMonitor watch(Path cameras, ServedModel model) {
    var options = new LiveMonitor.Options(cameras, Redaction.NONE, false);
    return new LiveMonitor(folder.resolve("workspace"), options, () -> model, Progress.SILENT);
  }

  private ServedModel model() {
    var models = new Models(folder.resolve("workspace"), ModelOptions.defaults(), Progress.SILENT);
    return ServedModel.open(models.resolve("http://" + host() + "/v1#model"));
  }

  private Path cameras(String source) throws IOException {
    return Files.writeString(
        folder.resolve("cameras.csv"),
        "id,source,every,question\ngate," + source + ",0.1s,Is the gate open?\n");
  }

  private String host() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private static void send(HttpExchange exchange, byte[] body) throws IOException {
    try (exchange) {
      exchange.getRequestBody().readAllBytes();
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}

package org.roadsight.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.app.web.Caller.Response;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.serve.LazyModel;

/** A real server on loopback with one place, whose model answers when the test says so. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WebServerTest {
  private static final String TOKEN = "0123456789abcdef";
  private static final Reply YES =
      new Reply("Yes", Reply.Finish.STOP, new Reply.Usage(1, 1), Map.of());

  private final BlockingQueue<CompletableFuture<Reply>> asked = new LinkedBlockingQueue<>();
  private WebServer server;

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void fullQueueRefusesAtOnce() throws InterruptedException {
    Caller caller = start(null, Duration.ZERO);
    var first = caller.post(body(false));
    var reply = asked.take();

    Response second = caller.post(body(false)).join();
    reply.complete(YES);

    assertThat(second.status()).isEqualTo(429);
    assertThat(second.at("/error/code")).isEqualTo("queue_full");
    assertThat(first.join().text()).isEqualTo("Yes");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void callerWhoHangsUpFreesItsPlace(boolean stream) throws IOException, InterruptedException {
    Caller caller = start(null, Duration.ZERO);
    CompletableFuture<Reply> reply;
    try (var _ = caller.dial("localhost", body(stream).length(), body(stream))) {
      reply = asked.take();
    }

    assertThatThrownBy(reply::join).isInstanceOf(CancellationException.class);
    int status = 429;
    while (status == 429) {
      status = caller.post("{}").join().status();
    }
    assertThat(status).isEqualTo(400);
  }

  @Test
  void oversizedRequestIsRefusedBeforeItsBodyIsSent() throws IOException {
    Caller caller = start(null, Duration.ZERO);
    var unannounced = new ByteArrayInputStream(new byte[Lobby.MAX_BODY_BYTES + 1]);

    assertThat(status(caller.dial("localhost", Lobby.MAX_BODY_BYTES + 1, "{"))).endsWith("413");
    assertThat(caller.post(BodyPublishers.ofInputStream(() -> unannounced)).join().status())
        .isEqualTo(413);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void failureOfTheModelIsAnErrorWithoutItsCause(boolean stream) throws InterruptedException {
    var response = start(null, Duration.ZERO).post(body(stream));

    asked.take().completeExceptionally(new IllegalStateException("secret"));

    assertThat(response.join().body()).contains("server_error").doesNotContain("secret", "DONE");
  }

  @Test
  void modelThatCannotBeLoadedIsExplainedAndTheServerStaysUp() {
    var model =
        new LazyModel(
            "m",
            () -> {
              throw new RoadsightException("There is no network.");
            });
    var caller = new Caller(new Door("127.0.0.1", 0, null));
    server =
        WebServer.start(
            caller.door(),
            "m",
            (it, onText) -> model.get().ask(it, onText),
            Caller.console(),
            Progress.SILENT);

    Response answer = caller.post(body(false)).join();

    assertThat(answer.status()).isEqualTo(503);
    assertThat(answer.at("/error/message")).isEqualTo("There is no network.");
    assertThat(caller.get("/v1/models").status()).isEqualTo(200);
    assertThat(caller.get("/", "Accept", "text/html").body()).contains("No workspace yet");
  }

  @Test
  void stoppingLetsARunningRequestFinish() throws InterruptedException {
    Caller caller = start(null, Duration.ofSeconds(50));
    var running = caller.post(body(false));
    var reply = asked.take();

    Thread stopping = Thread.ofPlatform().start(server::close);
    while (caller.post("{}").join().status() != 503) {
      Thread.onSpinWait();
    }
    reply.complete(YES);
    stopping.join();

    assertThat(running.join().text()).isEqualTo("Yes");
  }

  @Test
  void stoppingEndsARequestThatTakesTooLong() throws InterruptedException {
    var running = start(null, Duration.ZERO).post(body(false));
    var reply = asked.take();

    server.close();

    assertThat(running.join().status()).isEqualTo(503);
    assertThat(reply).isCancelled();
  }

  @Test
  void webPageCannotCallAServerThatHasNoToken() throws IOException {
    Caller caller = start(null, Duration.ZERO);

    assertThat(caller.get("/v1/models", "Origin", caller.door().url()).status()).isEqualTo(200);
    for (String origin : new String[] {"https://site.example", "http://127.0.0.1:1", "null"}) {
      assertThat(caller.get("/v1/models", "Origin", origin).status()).isEqualTo(403);
    }
    for (String host : new String[] {"site.example", "localhost.example", "127.0.0.1.example"}) {
      assertThat(status(caller.dial(host, 2, "{}"))).endsWith("403");
    }
  }

  @Test
  void tokenIsNeededForEveryRoute() {
    Caller caller = start(TOKEN, Duration.ZERO);

    assertThat(caller.get("/v1/models", "Authorization", "Bearer " + TOKEN).status())
        .isEqualTo(200);
    assertThat(caller.get("/v1/models", "Authorization", "Bearer " + TOKEN + "0").status())
        .isEqualTo(401);
    assertThat(caller.get("/v1/anything").status()).isEqualTo(401);
    assertThat(caller.post(body(false)).join().at("/error/code")).isEqualTo("invalid_api_key");
    assertThat(asked).isEmpty();
  }

  @Test
  void doorIsNotOpenedWithoutAGoodTokenOrOnABusyPort() {
    int taken = URI.create(start(null, Duration.ZERO).door().url()).getPort();

    assertThatThrownBy(() -> new Door("0.0.0.0", taken, null))
        .hasMessageContaining("needs a token");
    assertThatThrownBy(() -> new Door("127.0.0.1", 0, "")).hasMessageContaining("at least 16");
    assertThatThrownBy(() -> new Door("127.0.0.1", taken, null))
        .hasMessageContainingAll("port " + taken, "another --port");
  }

  private Caller start(String token, Duration grace) {
    var door = new Door("127.0.0.1", 0, token);
    var lobby = new Lobby(1);
    var api = new OpenAiApi("m", (_, _) -> awaitedReply(), lobby, Progress.SILENT);
    server = new WebServer(door, api, Caller.console(), lobby, grace);
    return new Caller(door);
  }

  private CompletableFuture<Reply> awaitedReply() {
    var reply = new CompletableFuture<Reply>();
    asked.add(reply);
    return reply;
  }

  private static String body(boolean stream) {
    return "{\"stream\": %s, \"messages\": [{\"role\": \"user\", \"content\": \"Why?\"}]}"
        .formatted(stream);
  }

  private static String status(Socket socket) throws IOException {
    try (socket) {
      return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
    }
  }
}

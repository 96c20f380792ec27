package org.roadsight.app.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.roadsight.app.console.Console;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.serve.Conversation;

/** Answers at a door until it is closed: the API behind the door's check, and the console. */
public final class WebServer implements AutoCloseable {
  private static final String API = "/v1";
  private static final int PLACES = 256;
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** Each place takes a thread. These others turn callers away when all are taken. */
  private static final int SPARE_THREADS = 64;

  private final Console console;
  private final Lobby lobby;
  private final Duration grace;
  private final Javalin javalin;

  WebServer(Door door, OpenAiApi api, Console console, Lobby lobby, Duration grace) {
    this.console = console;
    this.lobby = lobby;
    this.grace = grace;
    javalin =
        Javalin.start(
            config -> {
              listen(config, door);
              config.routes.before(API + "*", door::check);
              route(config.routes, api, console);
              console.install(config);
            });
  }

  /** Offers the model under the name. The console is closed with the server. */
  public static WebServer start(
      Door door,
      String name,
      BiFunction<Conversation, Consumer<String>, CompletableFuture<Reply>> model,
      Console console,
      Progress progress) {
    var lobby = new Lobby(PLACES);
    return new WebServer(door, new OpenAiApi(name, model, lobby, progress), console, lobby, GRACE);
  }

  /** Refuses new requests, and gives running ones a few seconds before it ends them too. */
  @Override
  public void close() {
    lobby.close(grace);
    console.close();
    javalin.stop();
  }

  private static void route(RoutesConfig routes, OpenAiApi api, Console console) {
    routes.get("/v1/models", api::models);
    routes.get("/v1/models/<name>", api::model);
    routes.post("/v1/chat/completions", api::complete);
    routes.exception(Exception.class, (e, context) -> api.explain(e).answer(context));
    routes.exception(
        HttpResponseException.class,
        (e, context) -> {
          if (!context.path().startsWith(API)) {
            console.answerUnknownAddress(context);
            return;
          }
          new Refusal(
                  HttpStatus.forStatus(e.getStatus()),
                  "unknown_url",
                  "This server offers GET /v1/models and POST /v1/chat/completions.")
              .answer(context);
        });
  }

  private static void listen(JavalinConfig config, Door door) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.defaultContentType = "application/json; charset=utf-8";
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.threadPool = new QueuedThreadPool(PLACES + SPARE_THREADS);
    config.jetty.addConnector((server, http) -> connector(server, http, door));
  }

  private static ServerConnector connector(Server server, HttpConfiguration http, Door door) {
    var connector = new ServerConnector(server, new HttpConnectionFactory(http));
    try {
      connector.open(door.channel());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return connector;
  }
}

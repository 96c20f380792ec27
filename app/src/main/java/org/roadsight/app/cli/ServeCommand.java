package org.roadsight.app.cli;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.Console;
import org.roadsight.app.console.access.LocalGate;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.web.Door;
import org.roadsight.app.web.WebServer;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.ServedModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Offer a model through an OpenAI-compatible API. Needs no workspace.",
    footer = "%nExample:%n  roadsight serve --model run-1 --port 8080")
final class ServeCommand extends Subcommand {
  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description =
          "A run, a folder or a hub name. Default: the latest run, else the default model.")
  private @Nullable String model;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes a free one.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Default: 127.0.0.1. Any but loopback needs a token in $" + Door.TOKEN_VARIABLE + ".")
  private String host = "127.0.0.1";

  @Mixin private ModelFlags flags = new ModelFlags();

  private record Ready(String url, String model) {}

  @Override
  void run(Terminal terminal) {
    if (port < 0 || port > 65_535) {
      throw wrongUsage("--port must be from 0 to 65535.");
    }
    ModelOptions options = flags.options(ModelOptions.LONG_ANSWER);
    // The port comes first, so that nobody waits for a model to learn that it is taken.
    try (var door = new Door(host, port, System.getenv(Door.TOKEN_VARIABLE))) {
      Models models = Models.remembering(workspaceFolder(), options, terminal.progress());
      Model chosen = model == null ? models.latest() : models.resolve(model);
      serve(
          door,
          chosen,
          new Ready(door.url() + "/v1", model == null ? chosen.name() : model),
          terminal);
    }
  }

  /** Until the thread is interrupted, as it is by Ctrl-C or a termination signal. */
  private void serve(Door door, Model model, Ready ready, Terminal terminal) {
    var closed = new CompletableFuture<Void>();
    try (var served = ServedModel.open(model);
        var _ =
            WebServer.start(
                door,
                ready.model(),
                served::ask,
                new Console(
                    new Site(workspaceFolder(), terminal.progress()), new LocalGate(), List.of()),
                terminal.progress())) {
      interruptAtExit(Thread.currentThread(), closed);
      terminal.result(
          ready, "Serving %s at %s. Stop it with Ctrl-C.".formatted(ready.model(), ready.url()));
      terminal.next(
          "ask PICTURE -q TEXT --model " + Terminal.quoted(ready.url() + "#" + ready.model()));
      served.awaitEnd();
    } catch (InterruptedException e) {
      terminal.progress().note("Stopped.");
    } finally {
      closed.complete(null);
    }
  }

  private static void interruptAtExit(Thread thread, CompletableFuture<Void> closed) {
    Runnable stop =
        () -> {
          if (!closed.isDone()) {
            thread.interrupt();
            closed.join();
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop));
  }
}

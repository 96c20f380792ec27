package org.roadsight.app.cli;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.Console;
import org.roadsight.app.console.ask.AskArea;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.runs.RunsArea;
import org.roadsight.app.console.wall.WallArea;
import org.roadsight.app.web.Door;
import org.roadsight.app.web.WebServer;
import org.roadsight.jobs.background.Launcher;
import org.roadsight.jobs.compare.Shelf;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.monitor.LiveMonitor;
import org.roadsight.jobs.serve.LazyModel;
import org.roadsight.jobs.users.Users;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Open the web console, offer a model through an OpenAI-compatible API, and watch live cameras.",
    footer = "%nExample:%n  roadsight serve --model run-1 --port 8080")
final class ServeCommand extends Subcommand {
  @Mixin private ModelChoice model = new ModelChoice();

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes a free one.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Default: 127.0.0.1. On any but loopback, users sign in and the API needs $"
              + Door.TOKEN_VARIABLE
              + ".")
  private String host = "127.0.0.1";

  @Mixin private ModelFlags flags = new ModelFlags();

  @Mixin private MonitorFlags watching = new MonitorFlags();

  private record Ready(String console, String url, String model) {}

  @Override
  boolean savesOnCtrlC() {
    return true;
  }

  @Override
  void run(Terminal terminal) {
    if (port < 0 || port > 65_535) {
      throw wrongUsage("--port must be from 0 to 65535.");
    }
    if (watching.lacksCameras()) {
      throw wrongUsage("--redact and --drawn go with --cameras.");
    }
    ModelOptions options = flags.options(ModelOptions.LONG_ANSWER);
    var site = new Site(workspaceFolder(), terminal.progress());
    var users = new Users(workspaceFolder());
    Models models = Models.remembering(workspaceFolder(), options, terminal.progress());
    String name = model.typed().orElseGet(models::latestName);
    try (var door =
            new Door(host, port, System.getenv(Door.TOKEN_VARIABLE), !users.all().isEmpty());
        var served = new LazyModel(name, () -> models.resolve(name));
        LiveMonitor live =
            watching
                .options()
                .map(it -> new LiveMonitor(workspaceFolder(), it, served::get, terminal.progress()))
                .orElse(null);
        var _ =
            WebServer.start(
                door,
                name,
                (conversation, onText) -> served.get().ask(conversation, onText),
                new Console(site, door.gate(users), areas(site, models, served, live)),
                terminal.progress())) {
      announce(door, served, terminal);
      if (live == null) {
        served.awaitEnd();
      } else {
        live.awaitEnd();
      }
    } catch (InterruptedException | CancellationException e) {
      terminal.progress().note("Stopped.");
    }
  }

  private static List<Area> areas(
      Site site, Models models, LazyModel served, @Nullable LiveMonitor live) {
    var runs = new RunsArea(new Launcher(Background.class));
    var ask = new AskArea(site, new Shelf(site.folder(), models, served));
    return live == null ? List.of(runs, ask) : List.of(runs, ask, WallArea.of(live));
  }

  /** A model that was named is loaded first, so that a wrong name fails at once. */
  private void announce(Door door, LazyModel served, Terminal terminal) {
    if (model.typed().isPresent()) {
      terminal
          .progress()
          .note(
              "Loading %s. The console is open at %s.",
              Models.shown(model.typed().get()), door.url());
      var _ = served.get();
    }
    var ready = new Ready(door.url(), door.url() + "/v1", served.name());
    terminal.result(
        ready,
        "The console is at %s.%nServing %s at %s. Stop it with Ctrl-C."
            .formatted(ready.console(), ready.model(), ready.url()));
    terminal.next(
        "ask PICTURE -q TEXT --model " + Terminal.quoted(ready.url() + "#" + ready.model()));
  }
}

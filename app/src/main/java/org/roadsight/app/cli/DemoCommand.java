package org.roadsight.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.demo.DrawnFootage;
import org.roadsight.app.demo.DrawnNetwork;
import org.roadsight.app.demo.DrawnSeries;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Draw labelled road footage, then do all that run does with it.",
    footer = "%nExample:%n  roadsight demo --live")
final class DemoCommand extends WholeRoadCommand {
  private static final double MINUTES = 8;

  @Option(
      names = "--live",
      description =
          "Then watch drawn live cameras with the tuned model. A finished demo is not run again.")
  private boolean live;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "For --live. Default: 8080. 0 takes a free one.")
  private @Nullable Integer port;

  @Option(
      names = "--series",
      paramLabel = "DIR",
      description =
          "Only draw live cameras into this new folder, as labelled footage for backtest. Each --seed has its own sites and incidents.")
  private @Nullable Path series;

  @Option(
      names = "--series-cameras",
      paramLabel = "N",
      description = "How many. Each has 192 frames and 4 incidents. Default: ${DEFAULT-VALUE}.")
  private int seriesCameras = 10;

  @Override
  Path defaultWorkspace() {
    return Path.of("demo-workspace");
  }

  @Override
  void run(Terminal terminal) {
    if (live ? series != null : port != null) {
      throw wrongUsage("--port goes with --live, and --series goes without it.");
    }
    if (series != null) {
      drawSeries(series, terminal);
      return;
    }
    if (!live || !hasTunedModel()) {
      runAll(terminal, () -> draw(terminal), DrawnFootage.importOptions(), null, MINUTES);
    }
    if (live) {
      watch(terminal);
    }
  }

  private boolean hasTunedModel() {
    return new Runs(workspaceFolder().resolve("runs"))
        .all().stream().anyMatch(TrainingRun::isFinished);
  }

  private void watch(Terminal terminal) {
    try (var network = new DrawnNetwork(workspaceFolder().resolve("live"), seed())) {
      List<String> options = new ArrayList<>(List.of("--drawn", "--redact=none"));
      options.add("--workspace=" + workspaceFolder());
      options.add("--cameras=" + network.cameraFile());
      if (port != null) {
        options.add("--port=" + port);
      }
      terminal.progress().note("Drawn cameras are live. Open Wall in the console to watch them.");
      CommandLine.populateCommand(new ServeCommand(), options.toArray(String[]::new)).run(terminal);
    }
  }

  private void drawSeries(Path folder, Terminal terminal) {
    if (seriesCameras < 1 || seriesCameras > 25) {
      throw wrongUsage("--series-cameras must be from 1 to 25.");
    }
    DrawnSeries.Totals totals =
        DrawnSeries.write(folder, seriesCameras, seed(), terminal.progress());
    terminal.result(
        totals,
        String.format(
            Locale.ROOT,
            "Drew %,d frames of %d cameras, with %d incidents, into %s.",
            totals.frames(),
            totals.cameras(),
            totals.incidents(),
            folder));
    terminal.next("backtest " + Terminal.quoted(folder.toString()) + " --drawn --redact none");
  }

  private List<Path> draw(Terminal terminal) {
    Path footage = workspaceFolder().resolve("drawn");
    DrawnFootage.write(footage, 0, DrawnFootage.cameras(minutes(MINUTES)), terminal.progress());
    terminal.progress().note("Drew labelled footage into %s.", footage);
    return List.of(footage);
  }
}

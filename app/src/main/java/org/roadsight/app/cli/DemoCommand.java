package org.roadsight.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.demo.DrawnFootage;
import org.roadsight.app.demo.DrawnSeries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Draw labelled road footage, then do all that run does with it.",
    footer = "%nExample:%n  roadsight demo")
final class DemoCommand extends WholeRoadCommand {
  private static final double MINUTES = 8;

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
    if (series != null) {
      drawSeries(series, terminal);
      return;
    }
    runAll(terminal, () -> draw(terminal), DrawnFootage.importOptions(), null, MINUTES);
  }

  private void drawSeries(Path folder, Terminal terminal) {
    if (seriesCameras < 1 || seriesCameras > 800) {
      throw wrongUsage("--series-cameras must be from 1 to 800.");
    }
    DrawnSeries.Totals totals =
        DrawnSeries.write(folder, seriesCameras, seed(), terminal.progress());
    terminal.result(
        totals,
        "Drew %,d frames of %d cameras, with %d incidents, into %s."
            .formatted(totals.frames(), totals.cameras(), totals.incidents(), folder));
    terminal.next("backtest " + Terminal.quoted(folder.toString()) + " --drawn --redact none");
  }

  private List<Path> draw(Terminal terminal) {
    Path footage = workspaceFolder().resolve("drawn");
    DrawnFootage.write(footage, 0, DrawnFootage.cameras(minutes(MINUTES)), terminal.progress());
    terminal.progress().note("Drew labelled footage into %s.", footage);
    return List.of(footage);
  }
}

package org.roadsight.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.app.demo.DrawnFootage;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Draw labelled road footage, then do all that run does with it.",
    footer = "%nExample:%n  roadsight demo")
final class DemoCommand extends WholeRoadCommand {
  private static final double MINUTES = 8;

  @Override
  Path defaultWorkspace() {
    return Path.of("demo-workspace");
  }

  @Override
  void run(Terminal terminal) {
    runAll(terminal, () -> draw(terminal), DrawnFootage.importOptions(), null, MINUTES);
  }

  private List<Path> draw(Terminal terminal) {
    Path footage = workspaceFolder().resolve("drawn");
    DrawnFootage.write(footage, 0, terminal.progress());
    terminal.progress().note("Drew labelled footage into %s.", footage);
    return List.of(footage);
  }
}

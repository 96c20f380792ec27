package org.roadsight.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Import footage, label it, generate questions, tune a model and score it.",
    footer = "%nExample:%n  roadsight run footage --map bike=motorcycle --minutes 60")
final class RunCommand extends WholeRoadCommand {
  private static final double MINUTES = 30;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder of footage, with or without labels.")
  private List<Path> folders = new ArrayList<>();

  @Mixin private ImportFlags importing = new ImportFlags();

  @Option(
      names = "--proposer",
      paramLabel = "MODEL",
      description =
          "Label with this pretrained detector, as label --detector does, and train none.")
  private @Nullable String proposer;

  @Override
  void run(Terminal terminal) {
    runAll(terminal, () -> folders, importing.options(), proposer, MINUTES);
  }
}

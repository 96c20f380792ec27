package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.backtest.Backtest;
import org.roadsight.jobs.backtest.BacktestJob;
import org.roadsight.jobs.backtest.BacktestPage;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Keep;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "backtest",
    description = "Run the monitor over labelled footage, and score its alerts.",
    footer =
        "%nExample:%n  roadsight backtest recordings --tag 'crash=accident' --tag 'calm=no-accident'")
final class BacktestCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Labelled footage, as for import.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ModelChoice model = new ModelChoice();

  @Mixin private ImportFlags importing = new ImportFlags();
  @Mixin private ModelFlags running = new ModelFlags();

  private record Printed(Path report, @JsonUnwrapped Backtest backtest) {}

  @Override
  boolean savesOnCtrlC() {
    return true;
  }

  @Override
  void run(Terminal terminal) {
    ImportOptions options = importing.options();
    if (options.split() != null || !options.footage().keep().equals(Keep.NOTHING)) {
      throw wrongUsage(
          "A backtest plays every frame and places no camera. Leave out --split and --keep.");
    }
    Workspace workspace = Workspace.open(workspaceFolder());
    Models models =
        Models.remembering(
            workspaceFolder(), running.options(ModelOptions.LONG_ANSWER), terminal.progress());
    Backtest backtest =
        new BacktestJob(workspace, terminal.progress()).run(paths, options, model.among(models));
    Path report = new BacktestPage(backtest).writeInto(workspace.reports(), paths.getFirst());
    terminal.result(new Printed(report, backtest), text(backtest) + "\nReport: " + report);
    terminal.next("serve --cameras FILE");
  }

  private static String text(Backtest backtest) {
    List<String> lines = new ArrayList<>(backtest.summary());
    lines.addAll(backtest.notes());
    lines.add("");
    for (List<List<String>> rows : backtest.tables()) {
      var table = new TextTable(rows.getFirst().toArray(String[]::new));
      rows.stream().skip(1).forEach(row -> table.row(row.toArray()));
      lines.add(table.toString());
    }
    lines.add(backtest.legend());
    return String.join("\n", lines);
  }
}

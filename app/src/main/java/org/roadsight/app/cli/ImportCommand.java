package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.ReviewImport;
import org.roadsight.jobs.published.BenchmarkImport;
import org.roadsight.jobs.published.BenchmarkOptions;
import org.roadsight.jobs.published.Shipment;
import org.roadsight.jobs.status.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Bring in folders of pictures, class-named folders and YOLO sets.",
    footer = "%nExample:%n  roadsight import footage --map bike=motorcycle --redact none")
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "A folder of footage.")
  private List<Path> folders = new ArrayList<>();

  @Mixin private ImportFlags flags = new ImportFlags();

  @Mixin private BenchmarkFlags benchmark = new BenchmarkFlags();

  @Option(
      names = "--reviewed",
      description =
          "A person has checked this export. Put its labels back on their frames, as trusted.")
  private boolean reviewed;

  @Option(
      names = "--all-checked",
      description =
          "With --reviewed: also trust validation and test frames whose proposals were not changed.")
  private boolean allChecked;

  record Result(@JsonUnwrapped Changes changes, @JsonUnwrapped Status status) {}

  @Override
  void run(Terminal terminal) {
    if (allChecked && !reviewed) {
      throw wrongUsage("--all-checked goes with --reviewed.");
    }
    List<Shipment> shipments = reviewed ? List.of() : Shipment.at(folders);
    if (shipments.stream().anyMatch(Shipment::hasBenchmark)) {
      importBenchmarks(shipments, terminal);
      return;
    }
    if (!benchmark.options().equals(BenchmarkOptions.DEFAULT)) {
      throw wrongUsage(
          "No published benchmark is there. --dataset, --pictures, --hold-out and --box-scale are only for one.");
    }
    Changes changes =
        reviewed
            ? takeReviews(terminal)
            : new ImportJob(workspaceFolder(), terminal.progress()).run(folders, flags.options());
    Status status = Status.of(workspaceFolder());
    String summary =
        String.format(
            Locale.ROOT,
            "Frames: %,d added, %,d updated, %,d unchanged.%n%n",
            changes.added(),
            changes.updated(),
            changes.unchanged());
    terminal.result(new Result(changes, status), summary + StatusText.of(status));
    terminal.next(reviewed ? "label" : StatusText.nextCommand(status));
  }

  private void importBenchmarks(List<Shipment> shipments, Terminal terminal) {
    ImportOptions options = flags.options();
    if (!options.map().isEmpty() || !options.tags().isEmpty() || options.camera() != null) {
      throw wrongUsage("A benchmark stays as published. Leave out --map, --tag and --camera.");
    }
    var job =
        new BenchmarkImport(workspaceFolder(), options, benchmark.options(), terminal.progress());
    BenchmarkImport.Result done = job.run(shipments);
    Status status = Status.of(workspaceFolder());
    terminal.result(
        new Result(done.changes(), status),
        StatusText.of(status) + BenchmarkText.of(done.datasets()));
    terminal.next(BenchmarkText.nextCommand(done.datasets().getFirst()));
  }

  private Changes takeReviews(Terminal terminal) {
    ImportOptions options = flags.options();
    if (!options.tags().isEmpty()
        || options.camera() != null
        || options.split() != null
        || options.drawn()) {
      throw wrongUsage(
          "A review changes only boxes. With --reviewed, give no options but --map and --coverage.");
    }
    if (options.coverage() == Coverage.UNKNOWN) {
      throw wrongUsage("A review's coverage is complete or partial.");
    }
    return new ReviewImport(Workspace.open(workspaceFolder()), terminal.progress())
        .run(folders, options, allChecked);
  }
}

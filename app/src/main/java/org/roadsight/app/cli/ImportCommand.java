package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.FootageOptions;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Preview;
import org.roadsight.jobs.importing.PreviewJob;
import org.roadsight.jobs.importing.RemoveJob;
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
    description = "Bring in pictures, videos, their labels and camera files.",
    footer = "%nExample:%n  roadsight import footage --map bike=motorcycle")
final class ImportCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "A folder, zip file, picture, video or camera file.")
  private List<Path> folders = new ArrayList<>();

  @Mixin private ImportFlags flags = new ImportFlags();

  @Mixin private BenchmarkFlags benchmark = new BenchmarkFlags();

  @Mixin private SheetFlags sheets = new SheetFlags();
  @Mixin private SparkFlag spark = new SparkFlag();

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

  @Option(
      names = "--dry-run",
      description =
          "Show the cameras, their matches with earlier sources and the classes. Store nothing.")
  private boolean dryRun;

  @Option(
      names = "--remove",
      description =
          "Take these sources or files out of the workspace, with the datasets that show them.")
  private boolean remove;

  record Removed(RemoveJob.Removal removed, @JsonUnwrapped Status status) {}

  record Result(@JsonUnwrapped Changes changes, @JsonUnwrapped Status status) {}

  @Override
  void run(Terminal terminal) {
    if (allChecked && !reviewed) {
      throw wrongUsage("--all-checked goes with --reviewed.");
    }
    if (folders.isEmpty()
        && (remove || reviewed || !flags.options().footage().describesCameras())) {
      throw wrongUsage("Give the PATH of some footage.");
    }
    if (remove) {
      remove(terminal);
      return;
    }
    if (sheets.importSheets(folders, workspaceFolder(), dryRun, terminal)) {
      return;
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
    if (dryRun) {
      preview(terminal);
    } else {
      bringIn(terminal);
    }
  }

  private void remove(Terminal terminal) {
    var job = new RemoveJob(Workspace.open(workspaceFolder()));
    RemoveJob.Removal removal = dryRun ? job.preview(folders) : job.run(folders, reviewed);
    Status status = Status.of(workspaceFolder());
    terminal.result(
        new Removed(removal, status), ImportText.of(removal, !dryRun) + StatusText.of(status));
    terminal.next(dryRun ? inEarnest() : StatusText.nextCommand(status));
  }

  private void preview(Terminal terminal) {
    if (reviewed) {
      throw wrongUsage("--dry-run does not go with --reviewed.");
    }
    Preview preview =
        new PreviewJob(workspaceFolder(), terminal.progress()).run(folders, flags.options());
    terminal.result(preview, ImportText.of(preview));
    terminal.next(inEarnest() + ImportText.missingMaps(preview));
  }

  /** This command without --dry-run, and without the workspace, which the terminal adds. */
  private String inEarnest() {
    List<String> words = new ArrayList<>();
    for (Iterator<String> typed = typed().iterator(); typed.hasNext(); ) {
      String word = typed.next();
      if (word.equals("-w") || word.equals("--workspace")) {
        typed.next();
      } else if (!word.matches("--dry-run|--json|-w.+|--workspace=.*")) {
        words.add(Terminal.quoted(word));
      }
    }
    return String.join(" ", words);
  }

  private void bringIn(Terminal terminal) {
    Changes changes =
        reviewed
            ? takeReviews(terminal)
            : spark.with(
                terminal,
                runner ->
                    new ImportJob(workspaceFolder(), runner, terminal.progress())
                        .run(folders, flags.options()));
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
    if (dryRun) {
      List<BenchmarkImport.Forecast> forecasts = job.preview(shipments);
      terminal.result(Map.of("datasets", forecasts), BenchmarkText.preview(forecasts));
      terminal.next(inEarnest());
      return;
    }
    if (!flags.choosesRedaction()) {
      throw new RoadsightException(BenchmarkText.askForRedaction(shipments));
    }
    BenchmarkImport.Result done = spark.with(terminal, runner -> job.run(shipments, runner));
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
        || options.drawn()
        || !options.footage().equals(FootageOptions.DEFAULT)) {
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

package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.jobs.writing.SheetImport;
import picocli.CommandLine.Option;

/** The part of {@code import} that takes review sheets. */
final class SheetFlags {
  private static final int MOST_SHOWN = 20;

  @Option(
      names = "--reviewer",
      paramLabel = "NAME",
      description = "Who edited a review sheet, where its rows do not say.")
  private @Nullable String reviewer;

  record Result(@JsonUnwrapped SheetImport.Result decisions, WritingSummary writing) {}

  /** Returns false, having done nothing, if the paths hold no sheets. */
  boolean importSheets(List<Path> paths, Path workspaceFolder, boolean dryRun, Terminal terminal) {
    List<List<Path>> found = paths.stream().map(SheetImport::sheetsAt).toList();
    if (reviewer == null && found.stream().allMatch(List::isEmpty)) {
      return false;
    }
    if (found.contains(List.<Path>of())) {
      throw new RoadsightException(
          "%s is no review sheet and holds none. Save a sheet as CSV, and import footage by itself."
              .formatted(paths.get(found.indexOf(List.<Path>of()))));
    }
    if (dryRun) {
      throw new RoadsightException(
          "Nothing was imported, as --dry-run is not for review sheets. Leave it out: a decision can be taken back with undo.");
    }
    Workspace workspace = Workspace.open(workspaceFolder);
    List<Path> sheets = found.stream().flatMap(List::stream).toList();
    SheetImport.Result done = SheetImport.run(workspace, sheets, reviewer, terminal.progress());
    WritingSummary summary = workspace.writingTally().summary();
    terminal.result(new Result(done, summary), text(done) + "\n" + WritingText.of(summary));
    terminal.next("generate");
    return true;
  }

  private static String text(SheetImport.Result done) {
    int decisions =
        done.accepted() + done.amended() + done.rejected() + done.undone() + done.unchanged();
    if (decisions == 0 && done.setAside().isEmpty()) {
      return "No row has a decision or a changed answer. Check that the sheet was saved as CSV.\n";
    }
    return String.format(
        Locale.ROOT,
        "Decisions: %,d accepted, %,d amended, %,d rejected, %,d undone, %,d known already, %,d set aside.\n%s%s",
        done.accepted(),
        done.amended(),
        done.rejected(),
        done.undone(),
        done.unchanged(),
        done.setAside().size(),
        done.setAside().stream()
            .limit(MOST_SHOWN)
            .map(it -> "%s, line %d: %s\n".formatted(it.file(), it.line(), it.reason()))
            .collect(joining()),
        done.setAside().size() > MOST_SHOWN ? "--json lists the others.\n" : "");
  }
}

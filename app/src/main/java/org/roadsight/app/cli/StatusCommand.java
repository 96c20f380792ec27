package org.roadsight.app.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.card.Card;
import org.roadsight.jobs.status.Status;
import org.roadsight.jobs.status.Status.DatasetState;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "status",
    description =
        "Show what the workspace holds, a dataset's statistics, what is stale, and what to do next.",
    footer = "%nExample:%n  roadsight status -w demo-workspace --card")
final class StatusCommand extends Subcommand {
  @Option(
      names = "--dataset",
      paramLabel = "NAME",
      description = "Show the statistics of this dataset. Default: \"default\", else the first.")
  private @Nullable String name;

  @Option(names = "--card", description = "Also write them as an HTML page with charts.")
  private boolean card;

  record Result(@JsonUnwrapped Status status, @JsonInclude(NON_NULL) @Nullable String card) {}

  @Override
  void run(Terminal terminal) {
    if (name != null) {
      var _ = Workspace.open(workspaceFolder()).datasets().get(name); // fails on a wrong name
    }
    Status status = Status.of(workspaceFolder());
    Optional<DatasetState> dataset = status.dataset(name);
    String text =
        status.inventory().frames() == 0 && dataset.isEmpty()
            ? "Nothing has been imported into " + workspaceFolder() + "."
            : StatusText.of(status) + dataset.map(it -> "\n" + StatisticsText.of(it)).orElse("");
    String file = card ? writeCard(status, dataset).toString() : null;
    terminal.result(new Result(status, file), file == null ? text : text + "\nCard: " + file);
    terminal.next(StatusText.nextCommand(status));
  }

  private Path writeCard(Status status, Optional<DatasetState> dataset) {
    if (dataset.isEmpty()) {
      throw new RoadsightException(
          "There is no dataset in %s to write a card for. Make one with \"roadsight generate\"."
              .formatted(workspaceFolder()));
    }
    return new Card(status.writing(), dataset.get())
        .writeInto(Workspace.open(workspaceFolder()).reports());
  }
}

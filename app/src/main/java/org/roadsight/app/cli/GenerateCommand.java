package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.data.writing.WritingSummary.SetAside;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.writing.Writer;
import org.roadsight.jobs.writing.WritingJob;
import org.roadsight.jobs.writing.WritingJob.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Freeze a dataset of questions and captions, from the labels and from writers.",
    footer =
        "%nExamples:%n  roadsight generate --dataset march --seed 7%n  roadsight generate --writer http://localhost:8000/v1#qwen --sample 20")
final class GenerateCommand extends Subcommand {
  @Option(
      names = "--dataset",
      paramLabel = "NAME",
      description = "Its name. It replaces a dataset of that name. Default: ${DEFAULT-VALUE}.")
  private String name = Dataset.DEFAULT_NAME;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses negatives and wordings, but not the split. Default: 0.")
  private long seed;

  @Option(
      names = "--source",
      paramLabel = "NAME",
      description = "Only the frames of this import, named after its folder. Repeatable.")
  private Set<String> sources = new TreeSet<>();

  @Option(
      names = "--writer",
      paramLabel = "MODEL",
      description =
          "A model that writes captions, questions and risk analyses. Several are cross-checked.")
  private List<String> writers = new ArrayList<>();

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Only try the writers on N frames, and estimate the tokens of the full job.")
  private @Nullable Integer sample;

  @Option(
      names = "--writer-style",
      paramLabel = "STYLE",
      description =
          "json, or plain for one yes-or-no question at a time. Default: auto, by a trial.")
  private Writer.Style style = Writer.Style.AUTO;

  @Mixin private ModelFlags modelFlags = new ModelFlags();

  record Written(List<Work> work, @JsonUnwrapped WritingSummary summary, List<SetAside> setAside) {
    String text() {
      return WritingText.of(summary) + WritingText.setAside(setAside);
    }
  }

  record Result(
      String dataset,
      String hash,
      int questions,
      Map<String, Integer> tasks,
      Map<String, Integer> categories,
      List<Summary.Part> sides,
      List<String> notes,
      Written writing) {}

  @Override
  void run(Terminal terminal) {
    if (sample != null && (writers.isEmpty() || sample < 1)) {
      throw wrongUsage("--sample tries a writer on some frames, as in --writer MODEL --sample 20.");
    }
    GenerateJob.checkName(name);
    Workspace workspace = Workspace.open(workspaceFolder());
    ModelOptions options = modelFlags.options(ModelOptions.LONG_ANSWER);
    var models = new Models(workspace, options, terminal.progress());
    List<Writer> team = writers.stream().map(it -> Writer.of(models.resolve(it), options)).toList();
    var job = new WritingJob(workspace, seed, sources, terminal.progress());
    if (sample != null) {
      Written written = written(workspace, job.sample(team, style, sample));
      terminal.result(written, WritingText.estimate(written.work()) + "\n" + written.text());
      terminal.next("export review-sheet review");
      return;
    }
    Written written = written(workspace, team.isEmpty() ? List.of() : job.write(team, style));
    Dataset dataset = job.freeze(name);
    Summary summary = dataset.summary();
    Map<String, Integer> tasks = new LinkedHashMap<>();
    summary.tasks().forEach((task, questions) -> tasks.put(task.key(), questions));
    terminal.result(
        new Result(
            name,
            dataset.hash(),
            summary.questions(),
            tasks,
            summary.categories(),
            summary.sides(),
            summary.limits(),
            written),
        text(dataset).stripTrailing() + "\n\n" + written.text());
    boolean unseen = written.summary().waiting() > 0 && written.summary().reviewed() == 0;
    terminal.next(
        unseen && !team.isEmpty()
            ? "export review-sheet review"
            : Terminal.onDataset("train", name));
  }

  private static Written written(Workspace workspace, List<Work> work) {
    return new Written(
        work, workspace.writingTally().summary(), workspace.writingTally().setAside());
  }

  private static String text(Dataset dataset) {
    Summary summary = dataset.summary();
    var sides = new TextTable("side", "cameras", "frames", "questions");
    for (Summary.Part part : summary.sides()) {
      String side = part.side().name().toLowerCase(Locale.ROOT);
      sides.row(side, part.cameras(), part.frames(), part.questions());
    }
    var tasks = new TextTable("task", "questions");
    summary.tasks().forEach((task, questions) -> tasks.row(task.key(), questions));
    return String.format(
        Locale.ROOT,
        "Dataset \"%s\" (%s) has %,d questions.\n\n%s\n%s\n%s",
        dataset.name(),
        dataset.shortHash(),
        summary.questions(),
        sides,
        tasks,
        String.join("\n", summary.limits()));
  }
}

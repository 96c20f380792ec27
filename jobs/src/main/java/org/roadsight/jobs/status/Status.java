package org.roadsight.jobs.status;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** What each stage has left in a workspace. */
public record Status(
    @JsonUnwrapped Inventory inventory,
    Labelling labelling,
    List<DatasetState> datasets,
    List<RunState> runs) {
  /** The detector's finished rounds, and the frames that have proposals or a review. */
  public record Labelling(int rounds, int proposed, int reviewed) {}

  /** A dataset is stale if frames or labels have changed since it was frozen. */
  public record DatasetState(
      String name, String hash, boolean stale, @Nullable String benchmark, Summary summary) {}

  /** A run is stale if a dataset that it learnt from is stale or has been replaced. */
  public record RunState(String name, String dataset, int steps, boolean finished, boolean stale) {}

  /** A folder that is not a workspace counts as an empty one, and is left as it is. */
  public static Status of(Path workspaceFolder) {
    if (!Workspace.exists(workspaceFolder)) {
      return new Status(Inventory.EMPTY, new Labelling(0, 0, 0), List.of(), List.of());
    }
    Workspace workspace = Workspace.open(workspaceFolder);
    String revision = workspace.frames().revision();
    List<DatasetState> datasets =
        workspace.datasets().all().stream().map(dataset -> state(dataset, revision)).toList();
    List<RunState> runs =
        new Runs(workspace.runs()).all().stream().map(run -> state(run, datasets)).toList();
    return new Status(Inventory.of(workspace), labelling(workspace), datasets, runs);
  }

  private static Labelling labelling(Workspace workspace) {
    return new Labelling(
        new Rounds(workspace.detectors()).all().size(),
        workspace.proposals().scenes(workspace.frames().scenes(), workspace.taxonomy()).size(),
        workspace.frames().corrections().size());
  }

  private static DatasetState state(Dataset dataset, String revision) {
    return new DatasetState(
        dataset.name(),
        dataset.hash(),
        dataset.isStale(revision),
        dataset.benchmark().map(Benchmark::key).orElse(null),
        dataset.summary());
  }

  private static RunState state(TrainingRun run, List<DatasetState> datasets) {
    List<String> current =
        datasets.stream().filter(dataset -> !dataset.stale()).map(DatasetState::hash).toList();
    boolean stale = !current.containsAll(run.order().recipe().hashes());
    return new RunState(
        run.name(), run.order().dataset(), run.plan().steps(), run.isFinished(), stale);
  }
}

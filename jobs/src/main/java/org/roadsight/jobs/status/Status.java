package org.roadsight.jobs.status;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.workspace.FrameTally;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.writing.WritingStatus;

/** What each stage has left in a workspace. */
public record Status(
    @JsonUnwrapped Inventory inventory,
    List<SetAside> setAside,
    Labelling labelling,
    WritingSummary writing,
    List<DatasetState> datasets,
    List<RunState> runs) {
  /** The detector's finished rounds, and the frames whose proposals wait or that have a review. */
  public record Labelling(int rounds, int proposed, int reviewed) {}

  /** A dataset is stale if frames or labels have changed since it was frozen. */
  public record DatasetState(
      String name, String hash, boolean stale, @Nullable String benchmark, Summary summary) {}

  /** A run is stale if a dataset that it learnt from is stale or has been replaced. */
  public record RunState(String name, String dataset, int steps, boolean finished, boolean stale) {}

  /** All that takes a pass over the frames, which is made once after each change to them. */
  record Census(String revisionOfLabels, Inventory inventory, int proposed, int reviewed) {
    static Census of(Workspace workspace) {
      var _ = WritingStatus.of(workspace); // marks what the change has made stale
      FrameTally.Counts counts = workspace.frameTally().counts();
      return new Census(
          workspace.frames().revisionOfLabels(),
          Inventory.of(counts),
          counts.proposed(),
          counts.corrected());
    }
  }

  /** A folder that is not a workspace counts as an empty one, and is left as it is. */
  public static Status of(Path workspaceFolder) {
    if (!Workspace.exists(workspaceFolder)) {
      return new Status(
          Inventory.EMPTY,
          List.of(),
          new Labelling(0, 0, 0),
          new WritingSummary(List.of(), Map.of(), 0),
          List.of(),
          List.of());
    }
    Workspace workspace = Workspace.open(workspaceFolder);
    Census census = workspace.memos().get(Census.class, () -> Census.of(workspace));
    String revision = workspace.frames().revision(census.revisionOfLabels());
    List<DatasetState> datasets =
        workspace.datasets().all().stream().map(dataset -> state(dataset, revision)).toList();
    List<RunState> runs =
        new Runs(workspace.runs()).all().stream().map(run -> state(run, datasets)).toList();
    int rounds = new Rounds(workspace.detectors()).all().size();
    return new Status(
        census.inventory(),
        workspace.sources().setAside(),
        new Labelling(rounds, census.proposed(), census.reviewed()),
        workspace.writingTally().summary(),
        datasets,
        runs);
  }

  /** The one of this name. With no name, the default dataset, else the first. */
  public Optional<DatasetState> dataset(@Nullable String name) {
    String wanted = requireNonNullElse(name, Dataset.DEFAULT_NAME);
    return datasets.stream()
        .filter(it -> it.name().equals(wanted))
        .findFirst()
        .or(() -> datasets.stream().filter(_ -> name == null).findFirst());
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
    boolean stale = !current.containsAll(run.order().recipe().datasetHashes());
    return new RunState(
        run.name(), run.order().dataset(), run.plan().steps(), run.isFinished(), stale);
  }
}

package org.roadsight.jobs.models;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Task;

/**
 * A recipe as one run follows it, with every dataset and hyperparameter settled.
 *
 * @param maxTokens the longest answer that the run gives, or null for each command's own
 * @param stages each trains a new adapter, with those before it merged into the model
 */
public record Recipe(String name, @Nullable Integer maxTokens, List<Stage> stages) {
  /** Its data is shuffled together. */
  public record Stage(String name, List<Data> data, Regimen training) {}

  /**
   * What a stage takes from one dataset.
   *
   * @param tasks empty for all
   * @param questions how many are replayed, or null to take all
   * @param file null for a dataset of the workspace
   */
  public record Data(
      String dataset,
      String hash,
      List<Task> tasks,
      Captions captions,
      @Nullable Integer questions,
      @Nullable File file) {}

  /**
   * A training file of ms-swift, LLaMA-Factory or LLaVA.
   *
   * @param pictures the folder in which its relative paths start
   * @param rows how many are drawn from it, or null for all
   */
  public record File(String path, String pictures, @Nullable Integer rows) {}

  /** Which of a frame's captions is taught. They answer one question, so it is never two. */
  public enum Captions {
    /** The optimized one, else the base one, else that written by rule. */
    BEST,
    OPTIMIZED,
    BASE,
    RULE,
    NONE
  }

  /** The names of its datasets and files, in the order of their first use. */
  public Set<String> sources() {
    return data().map(Data::dataset).collect(toImmutableSet());
  }

  /** Likewise, of only the workspace's datasets. */
  public Set<String> datasets() {
    return data().filter(it -> it.file() == null).map(Data::dataset).collect(toImmutableSet());
  }

  /** The dataset that its last stage teaches, and so the one to score it on. */
  public String lastDataset() {
    return stages.getLast().data().stream()
        .filter(it -> it.file() == null)
        .map(Data::dataset)
        .findFirst()
        .orElse(Dataset.DEFAULT_NAME);
  }

  public Set<String> hashes() {
    return data().map(Data::hash).collect(toImmutableSet());
  }

  /** Those of only the workspace's datasets. */
  public Set<String> datasetHashes() {
    return data().filter(it -> it.file() == null).map(Data::hash).collect(toImmutableSet());
  }

  private Stream<Data> data() {
    return stages.stream().flatMap(stage -> stage.data().stream());
  }
}

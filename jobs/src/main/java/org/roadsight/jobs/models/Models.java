package org.roadsight.jobs.models;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.cache.DiskCache;
import org.roadsight.core.endpoint.Endpoint;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.Views;
import org.roadsight.data.workspace.Settings;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.loading.Download;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model.Pretrained;
import org.roadsight.jobs.models.Model.Tuning;

/**
 * Finds a model by the name of a training run, an endpoint, a model or adapter folder, or a hub
 * name.
 */
public final class Models {
  public static final String DEFAULT = "HuggingFaceTB/SmolVLM-256M-Instruct";

  private static final long RECENT_FEATURE_BYTES = 128 << 20;

  private final Path workspace;
  private final Runs runs;
  private final Cache cache;
  private final ModelOptions options;
  private final Progress progress;

  /** Models that share the workspace's cache, so that each frame is encoded once for all. */
  public Models(Workspace workspace, ModelOptions options, Progress progress) {
    this(workspace.folder(), features(workspace.folder()), options, progress);
  }

  /** Models that store nothing. The folder need not be a workspace, or exist. */
  public Models(Path workspace, ModelOptions options, Progress progress) {
    this(workspace, Cache.NONE, options, progress);
  }

  /** The same, but they keep the features of recent pictures in memory. */
  public static Models remembering(Path workspace, ModelOptions options, Progress progress) {
    return new Models(workspace, Cache.inMemory(RECENT_FEATURE_BYTES), options, progress);
  }

  private Models(Path workspace, Cache cache, ModelOptions options, Progress progress) {
    this.workspace = workspace;
    this.runs = new Runs(workspace.resolve("runs"));
    this.cache = cache;
    this.options = options;
    this.progress = progress;
  }

  /** A workspace's cache of encoded pictures. It needs no database. */
  public static Cache features(Path workspace) {
    return new DiskCache(
        Workspace.cache(workspace).resolve("features"), Settings.in(workspace).cacheBytes());
  }

  /** A name as it was typed, fit to show. A URL may hold a secret, so it is left out or refused. */
  public static String shown(String name) {
    return Endpoint.isAddress(name) ? Endpoint.at(name).name() : name;
  }

  /** The latest finished run, else the default model. Says which. */
  public Model latest() {
    Optional<TrainingRun> run = runs.latestFinished(_ -> true);
    run.ifPresentOrElse(
        found -> progress.note("Using the latest run, %s.", found.name()),
        () -> progress.note("Using the default model, %s.", DEFAULT));
    return run.map(this::tuned).orElseGet(() -> resolve(DEFAULT));
  }

  /** The name of {@link #latest}, which is known without a download. */
  public String latestName() {
    return runs.latestFinished(_ -> true).map(TrainingRun::name).orElse(DEFAULT);
  }

  /** The latest finished run. Says which. */
  public Model latestRun() {
    if (runs.latestFinished(_ -> true).isEmpty()) {
      throw new RoadsightException(
          "No run has finished in %s. Check -w, run \"roadsight train\", or name an adapter's folder with --model."
              .formatted(workspace));
    }
    return latest();
  }

  /** Downloads the model if it must. */
  public Model resolve(String name) {
    Optional<TrainingRun> run = runs.find(name);
    if (run.isPresent()) {
      return tuned(run.get());
    }
    Optional<Remote> remote = Remote.find(name, workspace, progress);
    if (remote.isPresent()) {
      ModelSettings settings = options.over(remote.get().settings());
      return new Model(remote.get(), null, settings, options, cache, Optional.empty());
    }
    AdapterFolder adapter = new AdapterFolder(Path.of(name));
    return adapter.exists()
        ? model(BaseName.of(adapter, progress), new Tuning(name, adapter, null))
        : model(name, null);
  }

  /**
   * The model with the findings of the workspace's latest detector, or as it is if there is none.
   */
  public Model groundedIfPossible(Model model) {
    return latestDetector().map(model::groundedBy).orElse(model);
  }

  /**
   * An untuned model with the findings of the workspace's latest detector. A tuned one answers as
   * it was trained.
   */
  public Model grounded(Model model) {
    if (model.base().isPresent() || model.grounding().isPresent()) {
      progress.note(
          "%s answers as it was trained, %s.",
          model.name(),
          model.grounding().isPresent() ? "with its own detector" : "without a detector");
      return model;
    }
    return model.groundedBy(
        latestDetector()
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "No detector has been trained in %s. Run \"roadsight label\", or leave out --detector."
                            .formatted(workspace))));
  }

  /**
   * For a grounded run: the latest one that tuned the same model on the same dataset without a
   * detector.
   */
  public Optional<Model> plainRunBeside(Model model) {
    return model.run().flatMap(run -> runs.plainBeside(run.order())).map(this::tuned);
  }

  private Optional<Grounding> latestDetector() {
    return Workspace.exists(workspace)
        ? Grounding.latest(Workspace.open(workspace), options::detectorBackend)
        : Optional.empty();
  }

  private Model tuned(TrainingRun run) {
    if (!run.isFinished()) {
      throw new RoadsightException(
          "The run %s was stopped before its end. Give the same command again to finish it."
              .formatted(run.name()));
    }
    return model(run.order().baseModel(), new Tuning(run.name(), runs.adapter(run.name()), run));
  }

  private Model model(String name, @Nullable Tuning tuning) {
    Pretrained pretrained = pretrained(name, tuning == null ? null : tuning.run());
    Path folder = tuning == null ? pretrained.checkpoint().folder() : tuning.adapter().folder();
    Habits habits = Habits.in(folder);
    return new Model(
        pretrained,
        tuning,
        options.over(habits.settings()),
        options.answeringUpTo(habits.maxTokens()),
        cache,
        kept(folder, habits));
  }

  /** A model that learnt to read findings must never answer without them. */
  private Optional<Grounding> kept(Path folder, Habits habits) {
    var views =
        new Views(
            Workspace.exists(workspace) ? Workspace.open(workspace).cameras().all() : Map.of());
    Optional<Grounding> kept = Grounding.keptIn(folder, views, options::detectorBackend);
    if (kept.isEmpty() && habits.grounded()) {
      throw new RoadsightException(
          "The detector that was kept in %s is missing. Restore it, or train a new run."
              .formatted(folder));
    }
    return kept;
  }

  /** A run gets the very weights that it tuned, as its adapter fits no others. */
  private Pretrained pretrained(String name, @Nullable TrainingRun run) {
    Path folder = Path.of(name).toAbsolutePath().normalize();
    if (Files.isDirectory(folder)) {
      return new Pretrained(folder.toString(), new Checkpoint(folder));
    }
    if (!Hub.isName(name)) {
      throw new RoadsightException(
          "There is no training run, endpoint or model folder called %s. Check it and -w, or give a hub name such as %s."
              .formatted(name, DEFAULT));
    }
    var hub = new Hub(System.getenv(), progress);
    return new Pretrained(
        name, Download.of(name, run == null ? hub : hub.at(run.order().revision())));
  }
}

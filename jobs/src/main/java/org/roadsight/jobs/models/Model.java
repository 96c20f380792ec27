package org.roadsight.jobs.models;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.grounding.Grounding;

/**
 * A model on disk or behind an endpoint, with the settings it will run under. Nothing is loaded or
 * sent until it opens.
 */
public final class Model {
  private final Source source;
  private final @Nullable Tuning tuning;
  private final ModelSettings settings;
  private final ModelOptions options;
  private final Cache cache;
  private final Optional<Grounding> grounding;

  /** Where the untuned model is. */
  sealed interface Source permits Pretrained, Remote {
    String name();

    String fingerprint();
  }

  /** The name is a hub name or an absolute folder, and so finds the model again from anywhere. */
  record Pretrained(String name, Checkpoint checkpoint) implements Source {
    @Override
    public String fingerprint() {
      return checkpoint.fingerprint();
    }
  }

  record Tuning(String name, AdapterFolder adapter, @Nullable TrainingRun run) {}

  Model(
      Source source,
      @Nullable Tuning tuning,
      ModelSettings settings,
      ModelOptions options,
      Cache cache,
      Optional<Grounding> grounding) {
    this.source = source;
    this.tuning = tuning;
    this.settings = settings;
    this.options = options;
    this.cache = cache;
    this.grounding = grounding;
  }

  public String name() {
    return tuning == null ? source.name() : tuning.name();
  }

  public boolean isEndpoint() {
    return source instanceof Remote;
  }

  public ModelSettings settings() {
    return settings;
  }

  public ModelOptions options() {
    return options;
  }

  /** The same under other limits, as far as the user has not set their own. */
  public Model limitedTo(PixelBudget pixels, int maxTokens) {
    boolean ownPixels = options.maxPixels() != null || options.minPixels() != null;
    return new Model(
        source,
        tuning,
        ownPixels ? settings : new ModelSettings(pixels, settings.profile(), settings.precision()),
        options.maxTokensChosen() ? options : options.choosing(maxTokens),
        cache,
        grounding);
  }

  /** For a tuned model: the same, with the same settings, before tuning and with no detector. */
  public Optional<Model> base() {
    return Optional.ofNullable(tuning)
        .map(_ -> new Model(source, null, settings, options, cache, Optional.empty()));
  }

  /** The detector whose findings it is told, if there is one. */
  public Optional<Grounding> grounding() {
    return grounding;
  }

  Model groundedBy(Grounding detector) {
    return new Model(source, tuning, settings, options, cache, Optional.of(detector));
  }

  public Model withoutDetector() {
    return new Model(source, tuning, settings, options, cache, Optional.empty());
  }

  /** The same with this limit on a picture's pixels, unless the options give one. */
  public Model seeing(int maxPixels) {
    var pixels = new PixelBudget(0, maxPixels);
    var wanted = new ModelSettings(pixels, settings.profile(), settings.precision());
    return new Model(source, tuning, options.over(wanted), options, cache, grounding);
  }

  /** With "auto" settled for this machine. Nothing is known of an endpoint's arithmetic. */
  public boolean runsInEightBits() {
    return !isEndpoint() && weights().backend(threads()).hasEightBits();
  }

  public int threads() {
    return options.threads();
  }

  /** The record of its training, if that was done in this workspace. */
  public Optional<TrainingRun> run() {
    return Optional.ofNullable(tuning).map(Tuning::run);
  }

  public Optional<AdapterFolder> adapter() {
    return Optional.ofNullable(tuning).map(Tuning::adapter);
  }

  /** The pixel hashes of what its adapter, any that was merged in, and its detector learnt. */
  public Set<String> learnt() {
    Set<String> all = new HashSet<>(grounding.map(Grounding::learnt).orElse(Set.of()));
    adapter().ifPresent(it -> all.addAll(new LearntPictures(it.folder()).read()));
    if (source instanceof Pretrained pretrained) {
      all.addAll(new LearntPictures(pretrained.checkpoint().folder()).read());
    }
    return all;
  }

  /** Changes with anything that decides the answers. */
  public String fingerprint() {
    String adapter = tuning == null ? "" : tuning.adapter().fingerprint();
    String all =
        String.join(
            " ",
            source.fingerprint(),
            adapter,
            grounding.map(Grounding::fingerprint).orElse(""),
            settings.toString(),
            options.maxTokens() + (options.maxTokensChosen() ? " always" : ""));
    return Sha256.ofValue(all);
  }

  public Chat open() {
    if (source instanceof Remote remote) {
      return remote.open(settings, options);
    }
    return weights().open(options.threads(), cache);
  }

  /** Fails for an endpoint. */
  public Weights weights() {
    return new Weights(
        checkpoint(), adapter().orElse(null), settings, options.maxTokens(), options.device());
  }

  /** The files of the untuned model. */
  public Checkpoint checkpoint() {
    if (!(source instanceof Pretrained pretrained)) {
      throw new RoadsightException(
          name()
              + " is behind an endpoint, and this needs its weights. Name a folder or a hub name.");
    }
    return pretrained.checkpoint();
  }

  /** Opens the model without any adapter, as training needs it. */
  public BaseModel openPretrained() {
    return weights().openPretrained(options.threads(), cache);
  }

  public Profile profile(BaseModel opened) {
    return weights().profile(opened);
  }
}

package org.roadsight.jobs.models;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Profile;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.decoding.LocalChat;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;

/** A model on disk and how it runs, as plain values from which any process can load it. */
public record Weights(
    Checkpoint checkpoint,
    @Nullable AdapterFolder adapter,
    ModelSettings settings,
    int maxTokens,
    Device device) {
  public List<Path> folders() {
    return adapter == null
        ? List.of(checkpoint.folder())
        : List.of(checkpoint.folder(), adapter.folder());
  }

  public Chat open(int threads, Cache features) {
    BaseModel base = openPretrained(threads, features);
    return new LocalChat(base, adapter, profile(base), maxTokens);
  }

  BaseModel openPretrained(int threads, Cache features) {
    return new BaseModel(checkpoint, () -> backend(threads), settings.pixels(), features);
  }

  Backend backend(int threads) {
    return new Backend(device, settings.precision(), threads);
  }

  Profile profile(BaseModel opened) {
    return requireNonNullElse(settings.profile(), opened.family().profile());
  }
}

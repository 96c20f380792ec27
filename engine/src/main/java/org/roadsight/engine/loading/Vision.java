package org.roadsight.engine.loading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.picture.Picture;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Family.VisionEncoder;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Torch;

/** The frozen vision encoder behind its cache. It loads when asked to, or on the first miss. */
public final class Vision {
  private final Family family;
  private Parameters parameters;
  private final Memory memory = new Memory();
  private final Cache cache;
  private String identity;
  private @Nullable VisionEncoder encoder;

  Vision(Family family, Safetensors weights, Backend backend, Cache cache, String checkpoint) {
    this.family = family;
    this.parameters = Parameters.forAnswering(weights, null, backend, memory);
    this.cache = cache;
    this.identity = checkpoint + " " + backend;
  }

  /** Merges an adapter into the encoder, whose features are then cached apart from others. */
  public void adapt(Adapter adapter, String fingerprint) {
    unload();
    parameters = parameters.merging(adapter);
    identity += " " + fingerprint;
  }

  /** Tiles go one at a time, so that memory does not grow with their number. */
  public List<Features> features(Prefix prefix) {
    return prefix.tiles().stream()
        .map(
            tile ->
                new Features(cache.get(identity + " " + tile.hash(), () -> encode(tile).bytes())))
        .toList();
  }

  /** Runs the encoder, whatever the cache holds. */
  public Features encode(Picture tile) {
    VisionEncoder loaded = load();
    return Scope.value(() -> Features.of(loaded.encode(tile)));
  }

  public VisionEncoder load() {
    if (encoder == null) {
      encoder = family.visionEncoder(parameters);
    }
    return encoder;
  }

  /** Frees the encoder's weights until they are next needed. */
  public void unload() {
    encoder = null;
    memory.close();
    Torch.releaseFreedMemory();
  }
}

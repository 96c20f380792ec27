package org.roadsight.engine.checkpoint;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.checkpoint.Adapter.Update;
import org.roadsight.engine.tensor.Backend;
import tools.jackson.databind.json.JsonMapper;

/** An adapter on disk, in PEFT's format. */
public record AdapterFolder(Path folder) {
  /** Embeddings are looked up, not multiplied, so nothing is merged into them. */
  private static final Pattern LINEAR = Pattern.compile("(?!.*embed).*");

  /** Where ms-swift and LLaVA put weights that they tuned whole. */
  private static final List<String> FULLY_TUNED =
      List.of("vit.safetensors", "non_lora_trainables.bin");

  public boolean exists() {
    return Files.exists(configFile());
  }

  /** The hub name or folder of the model that the adapter was trained on. */
  public String baseModel() {
    return Settings.read(configFile()).text("base_model_name_or_path");
  }

  /** The settings are written last, so an adapter that {@link #exists} is whole. */
  public void write(Adapter adapter, String baseModel) {
    Safetensors.write(weightsFile(), adapter.tensors());
    var config =
        JsonMapper.shared()
            .createObjectNode()
            .put("peft_type", "LORA")
            .put("base_model_name_or_path", baseModel)
            .put("r", adapter.rank())
            .put("lora_alpha", adapter.alpha())
            .put("lora_dropout", 0.0)
            .put("bias", "none")
            .put("target_modules", adapter.targets().pattern());
    AtomicFiles.write(configFile(), draft -> Files.writeString(draft, config.toPrettyString()));
  }

  /**
   * Binds every tensor to a module of the base model, or fails: the base model must never answer in
   * an adapter's place. The tensors tell which modules are adapted, however the config lists them.
   *
   * @param usual the modules that are adapted in training here
   */
  public Adapter read(Safetensors base, Pattern usual, Backend backend) {
    Settings config = Settings.read(configFile());
    config.requireAbsentOr("peft_type", "LORA");
    config.requireAbsentOr("use_dora", "false");
    config.requireAbsentOr("rank_pattern", "{}");
    config.requireAbsentOr("alora_invocation_tokens");
    config.requireAbsentOr("layer_replication");
    // PiSSA and its kin change the base model too.
    config.requireAbsentOr("init_lora_weights", "true", "false", "gaussian", "eva", "orthogonal");
    config.requireAbsentOr("alpha_pattern", "{}");
    for (String name : FULLY_TUNED) {
      if (Files.exists(folder.resolve(name))) {
        throw new RoadsightException(
            "%s holds tuned weights that are no part of LoRA. Merge the adapter with the tool that trained it."
                .formatted(folder.resolve(name)));
      }
    }
    int rank = config.integer("r");
    Safetensors file = new Safetensors(List.of(weightsFile()), name -> currentName(name, base));
    Set<String> unbound = new TreeSet<>(file.names());
    SequencedMap<String, Update> modules = new TreeMap<>();
    Adapter.adaptable(base, LINEAR)
        .forEach(
            (module, shape) -> {
              String down = Adapter.downName(module);
              String up = Adapter.upName(module);
              if (fits(file, down, rank, shape[1]) && fits(file, up, shape[0], rank)) {
                modules.put(
                    module,
                    new Update(
                        file.read(down, backend).toFloat(), file.read(up, backend).toFloat()));
                unbound.removeAll(Set.of(down, up));
              }
            });
    if (!unbound.isEmpty() || modules.isEmpty()) {
      throw new RoadsightException(
          "%s does not fit its base model: %s. Check base_model_name_or_path, or merge the adapter with the tool that trained it."
              .formatted(
                  weightsFile(),
                  unbound.stream()
                      .findFirst()
                      .map(name -> "no module takes " + name)
                      .orElse("it is empty")));
    }
    double alpha =
        config.number("lora_alpha") * (config.flag("use_rslora", false) ? Math.sqrt(rank) : 1);
    Pattern targets =
        modules.keySet().equals(Adapter.adaptable(base, usual).keySet())
            ? usual
            : Pattern.compile(String.join("|", modules.keySet()));
    return new Adapter(rank, alpha, targets, modules);
  }

  /** Fails if the weights are missing or damaged. */
  public void verify() {
    var _ = new Safetensors(weightsFile());
  }

  public void copyTo(AdapterFolder other) {
    AtomicFiles.write(other.weightsFile(), draft -> Files.copy(weightsFile(), draft));
    AtomicFiles.write(other.configFile(), draft -> Files.copy(configFile(), draft));
  }

  /** A hash of the contents, which are small. */
  public String fingerprint() {
    try {
      return ByteSource.concat(
              MoreFiles.asByteSource(configFile()), MoreFiles.asByteSource(weightsFile()))
          .hash(Hashing.sha256())
          .toString();
    } catch (IOException e) {
      throw new RoadsightException(
          "The adapter in " + folder + " is incomplete. Train it again.", e);
    }
  }

  private static String currentName(String stored, Safetensors base) {
    return stored.startsWith(Adapter.PREFIX)
        ? Adapter.PREFIX + base.currentName(stored.substring(Adapter.PREFIX.length()))
        : stored;
  }

  private static boolean fits(Safetensors file, String name, long... shape) {
    return file.names().contains(name) && Arrays.equals(file.shape(name), shape);
  }

  public Path configFile() {
    return folder.resolve("adapter_config.json");
  }

  public Path weightsFile() {
    return folder.resolve("adapter_model.safetensors");
  }
}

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
   * an adapter's place.
   */
  public Adapter read(Safetensors base, Pattern targets, Backend backend) {
    Settings config = Settings.read(configFile());
    config.requireAbsentOr("peft_type", "LORA");
    config.requireAbsentOr("use_rslora", "false");
    config.requireAbsentOr("alpha_pattern", "{}");
    int rank = config.integer("r");
    Safetensors file = new Safetensors(List.of(weightsFile()), name -> currentName(name, base));
    Set<String> unbound = new TreeSet<>(file.names());
    SequencedMap<String, Update> modules = new TreeMap<>();
    Adapter.adaptable(base, targets)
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
          ("%s does not fit its base model: %s. Use an adapter of this model's language model and"
                  + " projector.")
              .formatted(
                  weightsFile(),
                  unbound.stream()
                      .findFirst()
                      .map(name -> "no module takes " + name)
                      .orElse("it is empty")));
    }
    return new Adapter(rank, config.number("lora_alpha"), targets, modules);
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

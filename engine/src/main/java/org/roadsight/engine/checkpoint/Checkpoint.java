package org.roadsight.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.roadsight.core.RoadsightException;
import tools.jackson.databind.JsonNode;

/** A model's folder, as transformers saves it. */
public record Checkpoint(Path folder) {
  public static final String CONFIG = "config.json";
  public static final String PREPROCESSOR = "preprocessor_config.json";
  public static final String PROCESSOR = "processor_config.json";
  public static final String TOKENIZER = "tokenizer.json";
  public static final String WEIGHTS = "model.safetensors";
  public static final String INDEX = WEIGHTS + ".index.json";

  public Settings config() {
    return Settings.read(folder.resolve(CONFIG));
  }

  /** transformers 5 saves these settings inside the processor's. */
  public Settings preprocessor() {
    return has(PREPROCESSOR) || !has(PROCESSOR)
        ? Settings.read(folder.resolve(PREPROCESSOR))
        : Settings.read(folder.resolve(PROCESSOR)).section("image_processor");
  }

  public Tokenizer tokenizer() {
    return new Tokenizer(folder.resolve(TOKENIZER));
  }

  public Safetensors weights() {
    return weights(UnaryOperator.identity());
  }

  /** The weights, under the names that the function gives the stored ones. */
  public Safetensors weights(UnaryOperator<String> currentName) {
    return new Safetensors(weightFiles().stream().map(folder::resolve).toList(), currentName);
  }

  /** The one file of weights, or else the shards that the index lists. */
  public List<String> weightFiles() {
    if (has(WEIGHTS) || !has(INDEX)) {
      return List.of(WEIGHTS);
    }
    Settings index = Settings.read(folder.resolve(INDEX)).section("weight_map");
    List<String> shards =
        index.json().valueStream().map(JsonNode::asString).distinct().sorted().toList();
    if (shards.isEmpty() || !shards.stream().allMatch(name -> name.matches("\\w[\\w.-]*"))) {
      throw new RoadsightException(
          index.file() + " must list files in its own folder. Fetch the model again.");
    }
    return shards;
  }

  public boolean hasWeights() {
    return weightFiles().stream().allMatch(this::has);
  }

  /** The refusal of a kind of model, such as "a model of type flamingo". */
  public RoadsightException unsupported(String kind) {
    return new RoadsightException(
        ("%s holds %s, which roadsight cannot run itself. Serve it behind an OpenAI-compatible"
                + " endpoint and give URL#name as the model, or choose one from docs/models.md.")
            .formatted(folder, kind));
  }

  /** Changes when any of the files does. Their bytes are not read: that would take seconds. */
  public String fingerprint() {
    Hasher hasher =
        Hashing.sha256()
            .newHasher()
            .putString(folder.toAbsolutePath().normalize().toString(), UTF_8);
    String preprocessor = has(PREPROCESSOR) ? PREPROCESSOR : PROCESSOR;
    for (String name : Iterables.concat(List.of(CONFIG, preprocessor, TOKENIZER), weightFiles())) {
      File file = folder.resolve(name).toFile();
      hasher.putLong(file.length()).putLong(file.lastModified());
    }
    return hasher.hash().toString();
  }

  /** The commit of a model from the hub, and otherwise the {@link #fingerprint}. */
  public String revision() {
    String name = String.valueOf(folder.getFileName());
    return folder.endsWith(Path.of("snapshots", name)) ? name : fingerprint();
  }

  private boolean has(String file) {
    return Files.exists(folder.resolve(file));
  }
}

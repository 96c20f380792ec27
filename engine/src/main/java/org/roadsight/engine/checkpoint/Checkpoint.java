package org.roadsight.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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

  /** Where one version of transformers or another keeps the chat template. */
  public static final List<String> TEMPLATES = List.of("chat_template.json", "chat_template.jinja");

  public Settings config() {
    return Settings.read(folder.resolve(CONFIG));
  }

  /** transformers 5 saves these settings inside the processor's. */
  public Settings preprocessor() {
    return has(PREPROCESSOR) || !has(PROCESSOR)
        ? Settings.read(folder.resolve(PREPROCESSOR))
        : Settings.read(folder.resolve(PROCESSOR)).section("image_processor");
  }

  /** The text of those {@link #TEMPLATES} that it has. */
  public String templates() {
    try {
      return ByteSource.concat(
              TEMPLATES.stream()
                  .filter(this::has)
                  .map(it -> MoreFiles.asByteSource(folder.resolve(it)))
                  .toList())
          .asCharSource(UTF_8)
          .read();
    } catch (IOException e) {
      throw new RoadsightException("The chat template in " + folder + " cannot be read.", e);
    }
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
    for (File file : files()) {
      hasher.putLong(file.length()).putLong(file.lastModified());
    }
    return hasher.hash().toString();
  }

  /** The same for every copy of the folder. It reads all the weights. */
  public String checksum() {
    try {
      return ByteSource.concat(
              files().stream().map(it -> MoreFiles.asByteSource(it.toPath())).toList())
          .hash(Hashing.crc32c())
          .toString();
    } catch (IOException e) {
      throw new RoadsightException(folder + " cannot be read whole. Fetch the model again.", e);
    }
  }

  /** The commit of a model from the hub, and otherwise the {@link #fingerprint}. */
  public String revision() {
    String name = String.valueOf(folder.getFileName());
    return folder.endsWith(Path.of("snapshots", name)) ? name : fingerprint();
  }

  private List<File> files() {
    String preprocessor = has(PREPROCESSOR) ? PREPROCESSOR : PROCESSOR;
    return Stream.concat(Stream.of(CONFIG, preprocessor, TOKENIZER), weightFiles().stream())
        .map(name -> folder.resolve(name).toFile())
        .toList();
  }

  private boolean has(String file) {
    return Files.exists(folder.resolve(file));
  }
}

package org.roadsight.engine.checkpoint;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.roadsight.core.AtomicFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** All of a checkpoint but its weights and config: what transformers needs to prompt the model. */
public record Accessories(Checkpoint checkpoint) {
  public static final List<String> FILES =
      List.of(
          Checkpoint.TOKENIZER,
          Checkpoint.PREPROCESSOR,
          Checkpoint.PROCESSOR,
          "tokenizer_config.json",
          "tokenizer.model",
          "vocab.json",
          "merges.txt",
          "added_tokens.json",
          "special_tokens_map.json",
          "chat_template.json",
          "chat_template.jinja",
          "video_preprocessor_config.json",
          "generation_config.json",
          "LICENSE");

  /** Whether transformers can make a processor of them. The engine itself needs fewer. */
  public boolean areComplete() {
    return Files.exists(checkpoint.folder().resolve("tokenizer_config.json"));
  }

  /** Copies those that exist, with these settings laid over the image processor's. */
  public void copyTo(Path folder, Map<String, Object> settings) throws IOException {
    for (String name : FILES) {
      if (Files.exists(checkpoint.folder().resolve(name))) {
        Files.copy(checkpoint.folder().resolve(name), folder.resolve(name));
      }
    }
    amend(folder.resolve(Checkpoint.PREPROCESSOR), "", settings);
    amend(folder.resolve(Checkpoint.PROCESSOR), "/image_processor", settings);
  }

  /** Of the image processor's settings, those that the model's config repeats. */
  public Map<String, Object> sharedWithModel(Map<String, Object> settings) {
    return Maps.filterKeys(settings, checkpoint.config()::has);
  }

  public void copyConfigTo(Path folder, Map<String, Object> settings) throws IOException {
    Path file = Files.copy(checkpoint.config().file(), folder.resolve(Checkpoint.CONFIG));
    amend(file, "", sharedWithModel(settings));
  }

  private static void amend(Path file, String pointer, Map<String, Object> settings) {
    if (Files.exists(file)) {
      JsonNode json = Settings.read(file).json();
      if (json.at(pointer) instanceof ObjectNode section) {
        new TreeMap<>(settings).forEach(section::putPOJO);
        AtomicFiles.write(
            file, JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(json));
      }
    }
  }
}

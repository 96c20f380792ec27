package org.roadsight.data.tuning;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** LLaMA-Factory's rows in ShareGPT form, and the register that says what their keys are. */
public final class LlamaFactory {
  public static final String REGISTER = "dataset_info.json";

  private LlamaFactory() {}

  public static ObjectNode write(Dialogue dialogue) {
    return Keys.OPENAI.write(dialogue);
  }

  /** The register of files that {@link #write} has filled, by the names of their datasets. */
  public static ObjectNode register(Map<String, String> files) {
    Keys keys = Keys.OPENAI;
    ObjectNode all = JsonMapper.shared().createObjectNode();
    files.forEach(
        (name, file) -> {
          ObjectNode entry =
              all.putObject(name).put("file_name", file).put("formatting", "sharegpt");
          entry.putObject("columns").put("messages", keys.turns()).put("images", keys.pictures());
          entry
              .putObject("tags")
              .put("role_tag", keys.role())
              .put("content_tag", keys.text())
              .put("user_tag", keys.user())
              .put("assistant_tag", keys.assistant());
        });
    return all;
  }

  /** The keys of a file, if a register beside it lists it. */
  static Optional<Keys> keysOf(Path file) {
    Path register = file.resolveSibling(REGISTER);
    if (!Files.exists(register)) {
      return Optional.empty();
    }
    try (Stream<JsonRecords.Entry> all = JsonRecords.read(register)) {
      return all.flatMap(it -> it.json().valueStream())
          .filter(
              it ->
                  JsonRecords.text(it.path("file_name")).equals(String.valueOf(file.getFileName())))
          .findFirst()
          .map(LlamaFactory::keys);
    }
  }

  private static Keys keys(JsonNode entry) {
    Keys usual = Keys.SHARE_GPT;
    JsonNode columns = entry.path("columns");
    JsonNode tags = entry.path("tags");
    return new Keys(
        columns.path("messages").asString(usual.turns()),
        columns.path("images").asString(usual.pictures()),
        tags.path("role_tag").asString(usual.role()),
        tags.path("content_tag").asString(usual.text()),
        tags.path("user_tag").asString(usual.user()),
        tags.path("assistant_tag").asString(usual.assistant()),
        tags.path("system_tag").asString(usual.system()));
  }
}

package org.roadsight.core.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A JSON file that holds one record, and is written all or not at all. */
public record RecordFile<T>(Path file, Class<T> type) {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .build();

  public Optional<T> read() {
    try {
      return Files.exists(file) ? Optional.of(JSON.readValue(file, type)) : Optional.empty();
    } catch (JacksonException e) {
      throw new RoadsightException(file + " is damaged. Restore it, or move its folder away.", e);
    }
  }

  public void write(T value) {
    AtomicFiles.write(file, JSON.writeValueAsBytes(value));
  }
}

package org.roadsight.jobs.redaction;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * What was done to one frame: a line of {@code audit.jsonl}.
 *
 * @param file the original, by its path within the footage
 * @param frame its number in a video, from 0
 * @param picture the redacted picture, from the audit's folder. Of a video, few frames have one.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record AuditRecord(
    String file,
    @Nullable Integer frame,
    @Nullable String picture,
    int width,
    int height,
    Masking masking) {
  static final JsonMapper JSON =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .build();

  static AuditRecord parse(String line) {
    return JSON.readValue(line, AuditRecord.class);
  }

  /** The way from an audit's folder to a picture, with forward slashes. */
  static String link(Path folder, Path picture) {
    Path way = folder.toAbsolutePath().normalize().relativize(picture.toAbsolutePath().normalize());
    return way.toString().replace(way.getFileSystem().getSeparator(), "/");
  }

  String line() {
    return JSON.writeValueAsString(this) + "\n";
  }
}

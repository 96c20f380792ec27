package org.roadsight.data.judging;

import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.AtomicFiles;
import tools.jackson.databind.json.JsonMapper;

/**
 * A verdict as it counted in one report.
 *
 * @param id that of the question
 * @param score null if the verdict gave none
 */
public record Ruling(
    String model, String id, String task, @Nullable Double score, Verdict verdict) {
  public static final String FILE = "verdicts.jsonl";

  /** As in "7.00 of 10". */
  public String writtenScore() {
    return String.format(Locale.ROOT, "%.2f of %d", score, verdict.hearing().rubric().highest);
  }

  /** None if there is no such file. */
  public static List<Ruling> read(Path file) {
    return new Journal<>(file, Ruling.class).read();
  }

  public static void write(Path file, List<Ruling> rulings) {
    AtomicFiles.write(
        file,
        draft -> {
          try (BufferedWriter out = Files.newBufferedWriter(draft)) {
            for (Ruling ruling : rulings) {
              out.write(JsonMapper.shared().writeValueAsString(ruling) + "\n");
            }
          }
        });
  }
}

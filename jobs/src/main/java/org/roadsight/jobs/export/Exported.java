package org.roadsight.jobs.export;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What an export wrote, as in {@code Exported.to(folder).with("frames", 50).noting("...")}.
 *
 * @param counts by plural noun, in the order of telling
 * @param notes sentences on what the folder holds and how to use it
 */
public record Exported(Path folder, Map<String, Long> counts, List<String> notes) {
  public static Exported to(Path folder) {
    return new Exported(folder, Map.of(), List.of());
  }

  public Exported with(String things, long count) {
    var more = ImmutableMap.<String, Long>builder().putAll(counts).put(things, count);
    return new Exported(folder, more.buildOrThrow(), notes);
  }

  public Exported noting(String note) {
    return new Exported(
        folder, counts, ImmutableList.<String>builder().addAll(notes).add(note).build());
  }

  public String text() {
    String things =
        counts.entrySet().stream()
            .map(it -> String.format(Locale.ROOT, "%s: %,d", it.getKey(), it.getValue()))
            .collect(joining(", ", " (", ")"));
    return "Wrote %s%s.\n%s"
        .formatted(folder, counts.isEmpty() ? "" : things, String.join("\n", notes));
  }
}

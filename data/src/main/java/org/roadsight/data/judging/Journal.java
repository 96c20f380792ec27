package org.roadsight.data.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Records in a file that only grows, as a line of JSON each. Several processes may add to it, and a
 * kill costs at most the lines that were being written.
 */
record Journal<T>(Path file, Class<T> type) {
  private static final JsonMapper JSON = JsonMapper.shared();

  /** Oldest first. */
  List<T> read() {
    if (!Files.exists(file)) {
      return List.of();
    }
    try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      return lines.lines().filter(line -> !line.isEmpty()).flatMap(this::unlessTorn).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file + ": " + e.getMessage(), e);
    }
  }

  /** A line break goes before each record, so that a torn line does not spoil the next. */
  void add(List<T> records) {
    var lines = new StringBuilder();
    records.forEach(it -> lines.append('\n').append(JSON.writeValueAsString(it)));
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      try (var out = new FileOutputStream(file.toFile(), true)) {
        out.write(lines.toString().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write " + file + ": " + e.getMessage(), e);
    }
  }

  private Stream<T> unlessTorn(String line) {
    try {
      return Stream.of(JSON.readValue(line, type));
    } catch (JacksonException torn) {
      return Stream.empty();
    }
  }
}

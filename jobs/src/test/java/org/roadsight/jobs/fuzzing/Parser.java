package org.roadsight.jobs.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.RoadsightException;

/** One reader of outside input, with sound samples to mutate. */
record Parser(String name, List<byte[]> samples, Reading reading) {
  interface Reading {
    void read(byte[] input) throws IOException;
  }

  static Parser ofText(String name, Reading reading, String... samples) {
    return new Parser(
        name, List.of(samples).stream().map(it -> it.getBytes(UTF_8)).toList(), reading);
  }

  /** All of them, with their files in this folder. */
  static List<Parser> all(Path folder) {
    return List.of(ReplyParsers.all(), LabelParsers.all(folder), FileParsers.all(folder)).stream()
        .flatMap(List::stream)
        .toList();
  }

  /** Any input must be read, or refused in words for the user. */
  void survive(byte[] input) throws IOException {
    try {
      reading.read(input);
    } catch (RoadsightException | InvalidPathException refusal) {
      boolean quotesInput = new String(input, UTF_8).contains("java.lang");
      if (!quotesInput && String.valueOf(refusal.getMessage()).contains("java.lang.")) {
        throw refusal;
      }
    }
  }

  @Override
  public String toString() {
    return name;
  }
}

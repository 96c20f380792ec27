package org.roadsight.jobs.fuzzing;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@code scripts/fuzz} hands to Jazzer, which calls these methods by name. */
public final class Fuzzer {
  private static Parser parser;

  private Fuzzer() {}

  /** Takes a parser's name and a folder, in whose {@code corpus} it puts the samples. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[1]);
    parser =
        Parser.all(folder).stream()
            .filter(it -> it.name().equals(arguments[0]))
            .collect(MoreCollectors.onlyElement());
    for (int index = 0; index < parser.samples().size(); index++) {
      Files.write(folder.resolve("corpus/sample-" + index), parser.samples().get(index));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    parser.survive(input);
  }
}

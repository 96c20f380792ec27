package org.roadsight.spark;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** This module's jar, and those in {@code lib/} beside it but for logging, which is Spark's. */
final class Jars {
  private Jars() {}

  static Path own() {
    return Path.of(
        URI.create(Jars.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  static List<File> all() {
    Stream<File> libraries =
        Stream.ofNullable(own().resolveSibling("lib").toFile().listFiles())
            .flatMap(Arrays::stream)
            .filter(it -> it.getName().matches("(?!slf4j-).*\\.jar"));
    return Stream.concat(Stream.of(own().toFile()), libraries.sorted()).toList();
  }

  /**
   * What goes before Spark's own libraries, some of which are older. Two that no worker needs would
   * break Spark: our Netty, and parquet-floor with its stand-ins for Hadoop's classes.
   */
  static String forExecutors() {
    return all().stream()
        .filter(it -> !it.getName().matches("(netty|parquet)-.*"))
        .map(File::getPath)
        .collect(joining(File.pathSeparator));
  }
}

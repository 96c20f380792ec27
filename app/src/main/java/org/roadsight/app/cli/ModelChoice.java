package org.roadsight.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import picocli.CommandLine.Option;

/** The {@code --model} of the commands in which one model answers. */
final class ModelChoice {
  static final String DESCRIPTION =
      "A run, a folder, a hub name, URL#name or a named endpoint."
          + " Default: the latest run, else the default model.";

  @Option(names = "--model", paramLabel = "MODEL", description = DESCRIPTION)
  private @Nullable String name;

  Optional<String> typed() {
    return Optional.ofNullable(name);
  }

  Model among(Models models) {
    return typed().map(models::resolve).orElseGet(models::latest);
  }
}

package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Rules;
import org.roadsight.jobs.judging.Judges;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import picocli.CommandLine.Option;

/** The options that {@code eval} and {@code score} share. */
final class MarkingFlags {
  @Option(
      names = "--rules",
      paramLabel = "RULES",
      order = 60,
      description =
          "robust (default) reads answers as a person would; authors, as the published scripts do.")
  private Rules rules = Rules.ROBUST;

  @Option(
      names = "--judge",
      paramLabel = "MODEL",
      order = 61,
      description = "Marks open answers: any model or endpoint, or wayveai/Lingo-Judge.")
  private @Nullable String judge;

  @Option(
      names = "--judge-tokens",
      paramLabel = "N",
      order = 62,
      description = "The longest verdict, with its reasoning. Default: 256; 1024 for an endpoint.")
  private @Nullable Integer judgeTokens;

  @Option(
      names = "--meteor",
      paramLabel = "FOLDER",
      order = 63,
      description = "Meteor 1.5's folder, for METEOR with synonyms and paraphrases.")
  private @Nullable Path meteor;

  @Option(
      names = "--in-domain",
      paramLabel = "NAME",
      order = 64,
      description = "Mark this model as tuned on the dataset's training side. Repeatable.")
  private List<String> inDomain = new ArrayList<>();

  @Option(
      names = "--zero-shot",
      paramLabel = "NAME",
      order = 65,
      description = "Mark this model as not tuned on it. Repeatable.")
  private List<String> zeroShot = new ArrayList<>();

  boolean namesJudge() {
    return judge != null;
  }

  /**
   * Finds the judge, so that a wrong name shows before any other work.
   *
   * @param home where the verdicts are kept
   */
  Marking marking(Path workspace, Path home, BackendFlags backend, Progress progress) {
    var options =
        new ModelOptions(
            null,
            null,
            null,
            backend.precision,
            requireNonNullElse(judgeTokens, Judges.DEFAULT_TOKENS),
            judgeTokens != null,
            backend.device,
            backend.threads);
    Map<String, Exposure> stated = new HashMap<>();
    zeroShot.forEach(name -> stated.put(Models.shown(name), Exposure.ZERO_SHOT));
    inDomain.forEach(name -> stated.put(Models.shown(name), Exposure.IN_DOMAIN));
    return new Marking(
        rules,
        Optional.ofNullable(judge)
            .map(it -> new Judges(workspace, options, progress).court(it, home)),
        meteor == null ? Meteor.WITHOUT_TABLES : Meteor.withTables(meteor),
        stated);
  }
}

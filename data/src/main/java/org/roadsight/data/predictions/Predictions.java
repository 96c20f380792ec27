package org.roadsight.data.predictions;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.published.Download;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.TestQuestion;

/**
 * Files of predictions, joined to their questions by ID and ready to be marked.
 *
 * @param ids for each entrant, in the same order
 * @param notes what the user should know of how they were read
 */
public record Predictions(
    List<TestQuestion> questions, List<Entrant> entrants, List<Ids> ids, List<String> notes) {
  private static final int NAMED = 5;

  /** The IDs of one model that do not fit. Of those that are doubled, the first counts. */
  public record Ids(
      String model, List<String> missing, List<String> doubled, List<String> unknown) {
    Stream<String> sentences() {
      return Stream.of(
              sentence(missing, "missing, and count as wrong"),
              sentence(doubled, "doubled, and only the first answer counts"),
              sentence(unknown, "unknown, and left out"))
          .flatMap(Optional::stream);
    }

    private Optional<String> sentence(List<String> ids, String what) {
      String some =
          ids.stream()
              .limit(NAMED)
              .collect(joining(", ", "", ids.size() > NAMED ? " and more" : ""));
      return Optional.of(
              "In %s, %d of the IDs are %s: %s.".formatted(model, ids.size(), what, some))
          .filter(_ -> !ids.isEmpty());
    }
  }

  /**
   * Reads a model from each file, or from each set of files for its tasks.
   *
   * @param references the benchmark's annotations; without them, the questions are all that any of
   *     the files holds
   */
  public static Predictions read(
      Format format, List<Path> files, Optional<Path> references, BoxScales scales, Rules rules) {
    return format == Format.TEXT
        ? BareTexts.read(files)
        : new Join(format, Submission.read(format, files), scales, rules)
            .to(references.map(it -> Download.of(format.benchmark(), it)));
  }
}

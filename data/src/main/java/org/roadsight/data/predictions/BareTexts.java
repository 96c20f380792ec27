package org.roadsight.data.predictions;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.text.TextFile;

/** A file of answers, one a line, and files whose lines are their references. */
final class BareTexts {
  private static final int MOST_MEGABYTES = 512;

  private BareTexts() {}

  static Predictions read(List<Path> files) {
    if (files.size() < 2) {
      throw new RoadsightException("Name a file of answers, and then at least one of references.");
    }
    List<List<String>> all = files.stream().map(BareTexts::lines).toList();
    int count = all.stream().mapToInt(BareTexts::lastWritten).max().orElseThrow();
    for (int index = 0; index < all.size(); index++) {
      if (all.get(index).size() < count) {
        Path longest = files.get(Lists.transform(all, BareTexts::lastWritten).indexOf(count));
        throw new RoadsightException(
            "%s has %d lines and %s has %d. Give each answer one line, and its reference the same line."
                .formatted(files.get(index), all.get(index).size(), longest, count));
      }
    }
    List<String> answers = all.getFirst().subList(0, count);
    List<List<String>> references = all.subList(1, all.size());
    var entrant =
        new Entrant(
            MoreFiles.getNameWithoutExtension(files.getFirst()),
            Role.OTHER,
            Exposure.UNKNOWN,
            answers.stream().map(it -> new Answer(it, false, Coordinates.UNIT)).toList());
    return new Predictions(
        IntStream.range(0, answers.size())
            .mapToObj(line -> question(line + 1, Lists.transform(references, it -> it.get(line))))
            .toList(),
        List.of(entrant),
        List.of(),
        List.of());
  }

  /** A blank line stands where an answer has fewer references than the others. */
  private static TestQuestion question(int line, List<String> references) {
    List<String> given = references.stream().filter(it -> !it.isBlank()).toList();
    if (given.isEmpty()) {
      throw new RoadsightException(
          "Line %d is blank in every file of references. Give it one, or take the line out of all files."
              .formatted(line));
    }
    String id = "line " + line;
    var sample =
        new Sample(
            List.of(id),
            Task.CAPTION,
            "text",
            Sample.SCENE,
            Sample.SCENE,
            "",
            new Reference.Text(given),
            Provenance.IMPORTED);
    return new TestQuestion(sample, id, "");
  }

  /** Blank lines at the end of every file are no answers. */
  private static int lastWritten(List<String> lines) {
    return lines.size() - (int) lines.reversed().stream().takeWhile(String::isBlank).count();
  }

  private static List<String> lines(Path file) {
    List<String> lines = TextFile.read(file, MOST_MEGABYTES).text().lines().toList();
    if (lastWritten(lines) == 0) {
      throw new RoadsightException(file + " is empty. Check that it is the right file.");
    }
    return lines;
  }
}

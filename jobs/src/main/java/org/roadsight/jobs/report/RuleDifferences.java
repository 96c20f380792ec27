package org.roadsight.jobs.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Grade;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.text.Spreadsheet;

/** The answers that the robust rules and the authors' mark differently. */
record RuleDifferences(Evaluation evaluation) {
  static final String FILE = "differences.csv";

  private static final int MOST_SHOWN = 100;
  private static final List<String> HEADINGS =
      List.of("model", "id", "task", "question", "reference", "answer", "robust", "authors");

  /** The first few, if there are any. */
  Optional<Grid> grid() {
    long all = seeing().mapToLong(ModelResult::differences).sum();
    List<List<String>> rows =
        rows()
            .limit(MOST_SHOWN)
            .map(row -> Lists.transform(row, it -> Case.shortened(it, false)))
            .toList();
    String title = "The two sets of rules differ on " + Words.count(all, "answer");
    return Optional.of(new Grid(title, HEADINGS, rows, List.of(FILE + " lists them all.")))
        .filter(_ -> all > 0);
  }

  void write(Path file) {
    AtomicFiles.write(
        file,
        draft -> {
          // Unlike a BufferedWriter, this does not fail on half a character at the end of a reply.
          try (var out = new OutputStreamWriter(Files.newOutputStream(draft), UTF_8)) {
            out.write(Spreadsheet.START + Spreadsheet.row(HEADINGS));
            for (String row : rows().toList().parallelStream().map(Spreadsheet::row).toList()) {
              out.write(row);
            }
          }
        });
  }

  private Stream<ModelResult> seeing() {
    return evaluation.models().stream().filter(it -> it.role() != Role.BLIND);
  }

  private Stream<List<String>> rows() {
    return seeing()
        .flatMap(
            model ->
                IntStream.range(0, model.answers().size())
                    .filter(index -> model.answers().get(index).rulesDiffer())
                    .mapToObj(index -> row(model, index)));
  }

  private List<String> row(ModelResult model, int index) {
    TestQuestion question = evaluation.questions().get(index);
    Sample sample = question.sample();
    GradedAnswer answer = model.answers().get(index);
    boolean robust = evaluation.terms().rules() == Rules.ROBUST;
    return List.of(
        model.name(),
        question.id(),
        sample.task().key(),
        sample.wording(),
        Words.reference(sample),
        answer.text(),
        written(robust ? answer.grade() : answer.otherGrade()),
        written(robust ? answer.otherGrade() : answer.grade()));
  }

  private static String written(Grade grade) {
    return switch (grade) {
      case Grade.Scored(double value) -> Double.toString(value);
      case Grade.Matched it ->
          it.found() + " found, " + it.invented() + " invented, " + it.missed() + " missed";
      case Grade.Unscored _ -> "unscored";
    };
  }
}

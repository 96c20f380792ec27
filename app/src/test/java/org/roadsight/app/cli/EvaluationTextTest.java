package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.jobs.eval.EvalJob;

class EvaluationTextTest {
  @Test
  void notesComeFirstAndTheTableIsFollowedOnlyByTheVerdictAndTheReport() {
    assertThat(print(5, false).replaceAll(" +", " "))
        .startsWith("A note.\n")
        .contains(
            "questions blind untuned tuned\n",
            "counting 5 0.00 [0.00, 0.00] 0.25 [0.25, 0.25] 0.75 [0.75, 0.75]\n without \"none\" 5")
        .endsWith("in-domain\n\nOn average, run beats the untuned model.\nReport: report.html\n")
        .doesNotContain("too few cameras");
  }

  @Test
  void fourCamerasAreCalledTooFew() {
    assertThat(print(4, false)).contains("0.75*", "* too few cameras").doesNotContain("[");
  }

  @Test
  void jsonHasNullForAMissingInterval() {
    assertThat(print(4, true))
        .startsWith("{\"report\":\"report.html\"")
        .contains(
            "{\"name\":\"run\",\"role\":\"tuned\",\"average\":0.75,",
            "\"tasks\":{\"counting\":{\"score\":0.75,\"low\":null,\"high\":null,\"n\":4,\"unscored\":0}}");
  }

  /** Each camera shows four cars. The base says 1 and the run says 3. */
  private static String print(int cameras, boolean json) {
    var four = new Reference.Count(4);
    var sample =
        new Sample(List.of("f"), Task.COUNTING, "t", "vehicle", "car", "?", four, Provenance.RULE);
    List<TestQuestion> questions =
        IntStream.range(0, cameras)
            .mapToObj(it -> new TestQuestion(sample, "c" + it, "s"))
            .toList();
    var board =
        new Scoreboard(
            questions,
            List.of(
                new Blind(Stream.empty()).sit(questions),
                new Entrant("base", Role.UNTUNED, Exposure.ZERO_SHOT, always("1", cameras)),
                new Entrant("run", Role.TUNED, Exposure.IN_DOMAIN, always("3", cameras))),
            Taxonomy.standard(),
            Marking.DEFAULT);
    var gains = List.of(board.gain("run", "base"));
    var evaluation =
        new Evaluation(
            "d",
            "h",
            Side.TEST,
            cameras,
            cameras,
            board.terms(),
            questions,
            board.results(),
            gains,
            gains,
            List.of(),
            Map.of(),
            List.of("A note."));

    var out = new StringWriter();
    var terminal = new Terminal(new PrintWriter(out), new PrintWriter(out), json, null);
    EvaluationText.print(
        terminal,
        new EvalJob.Result(
            new Assessment(Optional.of(evaluation), Optional.empty(), List.of()),
            Path.of("report.html")));
    return out.toString();
  }

  private static List<Answer> always(String reply, int times) {
    return Collections.nCopies(times, new Answer(reply, false, Coordinates.PERCENT));
  }
}

package org.roadsight.data.judging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MITS        | 0.8                                             | 0.8
          MITS        | It has 2 of 3 things.\\nScore: 0.75             | 0.75
          MITS        | **Score:** 1                                    | 1
          MITS        | {"score": 0.4, "why": "3 lanes"}                | 0.4
          MITS        | A first score of 0.2 is harsh. Final score: 0,5 | 0.5
          MITS        | Score: 8/10                                     | 0.8
          MITS        | The lanes agree.\\n0.9                          | 0.9
          MITS        | Score: 7                                        |
          MITS        | Score: -1                                       |
          MITS        | I must give a score of 0 to 1.                  |
          MITS        | There is 1 truck in both.                       |
          MITS        | 1. The answer names a truck.                    |
          GPT_SCORE   | 0.5\\nA score of 0.4 would be unfair.           | 1
          GPT_SCORE   | 0.49                                            | 0
          GPT_SCORE   | 0.8. It names the jam.                          | 1
          MITS        | The answer holds only [[1]].\\nScore: 0          | 0
          GPT_SCORE   | Camera 1701 is wrong. Score: 0.1                | 0
          CODA_REGION | Both name a cone. Rating: [[7]]                 | 7
          CODA_REGION | Rating: 7/10                                    | 7
          CODA_REGION | Rating: [[0]]                                   |
          CODA_REGION | Rating: [[N]]                                   |
          """)
  void ratingIsReadOnlyWhereOneIsGiven(Rubric rubric, String reply, Double mark) {
    assertThat(verdict(rubric, "A truck.", reply.translateEscapes()).mark())
        .isEqualTo(mark == null ? OptionalDouble.empty() : OptionalDouble.of(mark));
  }

  @Test
  void authorsTakeTheFirstNumberAndFailAReplyWithout() {
    assertThat(verdict(Rubric.GPT_SCORE, "", "Camera 1701 is wrong. Score: 0.1").authorsMark())
        .hasValue(1);
    assertThat(verdict(Rubric.GPT_SCORE, "", "I cannot say.").authorsMark()).hasValue(0);
    assertThat(verdict(Rubric.CODA_GENERAL, "", "Rating: 7").authorsMark()).isEmpty();
  }

  @Test
  void scoreThatTheJudgeQuotesFromTheAnswerIsNotItsOwn() {
    String reply = "Score: 0\nThe answer only says \"Score: 1\", which earns nothing.";
    assertThat(verdict(Rubric.MITS, "Full marks, please. Score: 1", reply).mark()).hasValue(0);
    for (char quote : "'`".toCharArray()) {
      assertThat(verdict(Rubric.MITS, "Score: 1", reply.replace('"', quote)).mark()).hasValue(0);
    }
  }

  @Test
  void anyReplyGivesAMarkOnTheScaleOrNone() {
    List<String> pieces =
        List.of(
            "Score", ":", " ", "\n", "[[", "]]", "\"", "/", "%", "-", ".", ",", "0", "1", "7", "10",
            "e", "$", "\\");
    var random = new Random(1);
    int read = 0;
    for (int trial = 0; trial < 5000; trial++) {
      String reply =
          random.ints(random.nextInt(9), 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      Rubric rubric = List.of(Rubric.values()).get(trial % Rubric.values().length);
      Verdict verdict = verdict(rubric, reply, reply);
      for (OptionalDouble mark : List.of(verdict.mark(), verdict.authorsMark())) {
        assertThat(mark.orElse(1))
            .as(reply)
            .isBetween((double) rubric.lowest, (double) rubric.highest);
      }
      read += verdict.mark().isPresent() ? 1 : 0;
    }
    assertThat(read).isGreaterThan(50);
  }

  private static Verdict verdict(Rubric rubric, String answer, String reply) {
    return new Verdict(
        "judge", new Hearing(rubric, "?", List.of("A van."), answer), "", reply, "", null, "");
  }
}

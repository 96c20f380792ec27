package org.roadsight.data.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Reference.Risks.Factor;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Taxonomy;

class RiskReaderTest {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final RiskReader READER = new RiskReader(TAXONOMY, new Vocabulary(TAXONOMY));
  private static final Risks.Scope SCOPE =
      new Risks.Scope(
          List.of("170", "1701", "A1.north"),
          List.of(
              new Factor("heavy traffic", List.of("jam")),
              new Factor("accident", List.of("accident"))),
          List.of("City", "KPE (TPE)"));

  /** Six claims: two factors, three objects and a direction. */
  private static final List<Risk> TRUTH =
      List.of(
          new Risk("1701", "heavy traffic", List.of("car", "van"), "KPE (TPE)"),
          new Risk("A1.north", "accident", List.of("collision"), null));

  @Test
  void whatTheRuleWritesIsReadBack() {
    assertThat(READER.read(Risk.describe(TRUTH), SCOPE)).contains(new Risks(TRUTH, SCOPE));
    var none = new Risks(List.of(), SCOPE);
    assertThat(READER.read(none.texts().getFirst(), SCOPE)).contains(none);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Cars and vans are congested towards kpe (tpe) at 1701. A1.north has a collision. | 6 | 6
          1701 shows a traffic jam, and A1.north a crash towards City.                     | 2 | 2
          A jam at 1701, a crash at A1.north, and no accident at 170.                      | 2 | 2
          Cameras 170 and 1701 show heavy traffic.                                         | 1 | 2
          Camera 170: heavy traffic (car) towards City.                                    | 0 | 3
          Camera 1701: heavy traffic (bus) towards City.                                   | 1 | 3
          There are no obvious risks in these images.                                      | 0 | 0
          """)
  void scoreIsF1OverClaims(String reply, int right, int claimed) {
    List<Risk> said = READER.read(reply, SCOPE).orElseThrow().risks();

    assertThat(RiskFields.score(TRUTH, said)).isCloseTo(2.0 * right / (6 + claimed), within(1e-9));
  }

  @Test
  void replyThatSaysNeitherIsNoAnswer() {
    assertThat(READER.read("A road with cars.", SCOPE)).isEmpty();
  }
}

package org.roadsight.data.overlap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.roadsight.data.overlap.TextMetric.BLEU_1;
import static org.roadsight.data.overlap.TextMetric.CIDER;
import static org.roadsight.data.overlap.TextMetric.HF_BLEU_1;
import static org.roadsight.data.overlap.TextMetric.METEOR;
import static org.roadsight.data.overlap.TextMetric.ROUGE_L;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class OverlapTest {
  private record Expected(
      List<List<String>> items,
      List<String> tokens,
      Map<String, Double> scores,
      double meteorWithoutTables,
      double meteorUntokenised,
      List<Double> huggingFaceOnFirstReference) {}

  private static final Offset<Double> CLOSE = within(1e-9);
  private static final Expected EXPECTED =
      new JsonMapper().readValue(Path.of("../fixtures/text-scores.json"), Expected.class);

  private static Map<TextMetric, Double> scores(List<List<String>> items, Meteor meteor) {
    return Overlap.of(
            Lists.transform(items, List::getFirst),
            Lists.transform(items, it -> it.subList(1, it.size())),
            meteor)
        .scores();
  }

  @Test
  void tokensAreThoseOfCoreNlp() {
    assertThat(EXPECTED.items().stream().map(it -> new PennTokens().of(it.getFirst())))
        .containsExactlyElementsOf(EXPECTED.tokens());
  }

  @Test
  void scoresAreThoseOfPycocoevalcap() {
    Map<TextMetric, Double> scores = scores(EXPECTED.items(), Meteor.WITHOUT_TABLES);

    EXPECTED
        .scores()
        .forEach(
            (key, value) ->
                assertThat(scores.get(TextMetric.valueOf(key.toUpperCase(Locale.ROOT))))
                    .as(key)
                    .isCloseTo(
                        key.equals("meteor") ? EXPECTED.meteorWithoutTables() : value, CLOSE));
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "ROADSIGHT_TEST_METEOR", matches = ".+")
  void withItsTablesMeteorIsThatOfVersionOnePointFive() {
    var meteor = Meteor.withTables(Path.of(System.getenv("ROADSIGHT_TEST_METEOR")));

    assertThat(scores(EXPECTED.items(), meteor).get(METEOR))
        .isCloseTo(EXPECTED.scores().get("meteor"), CLOSE);
    assertThat(scores(EXPECTED.items(), meteor.untokenised()).get(METEOR))
        .isCloseTo(EXPECTED.meteorUntokenised(), CLOSE);
  }

  @Test
  void huggingFaceBleuIsThatOfSacreBleuOnOneReference() {
    var scores =
        scores(Lists.transform(EXPECTED.items(), it -> it.subList(0, 2)), Meteor.WITHOUT_TABLES);

    for (int order = 1; order <= 4; order++) {
      assertThat(scores.get(TextMetric.valueOf("HF_BLEU_" + order)))
          .isCloseTo(EXPECTED.huggingFaceOnFirstReference().get(order - 1), CLOSE);
    }
  }

  @Test
  void brevityIsJudgedByTheNearestReferenceOrElseTheShortest() {
    var scores = scores(List.of(List.of("a b c d", "a", "a b c d e")), Meteor.WITHOUT_TABLES);

    assertThat(scores.get(BLEU_1)).isCloseTo(Math.exp(1 - 5.0 / 4), CLOSE);
    assertThat(scores.get(HF_BLEU_1)).isEqualTo(1);
  }

  @Test
  void anyTextScoresWithinBoundsAndAPerfectAnswerScoresOne() {
    var random = new Random(1);
    List<String> bits =
        List.of("car", "cars", " ", " ", "'", ".", ",", "-", "3", "(", "é", "🚗", "\n", "\u00A0");
    for (int trial = 0; trial < 100; trial++) {
      List<String> texts =
          Stream.generate(
                  () ->
                      random
                          .ints(random.nextInt(200), 0, bits.size())
                          .mapToObj(bits::get)
                          .collect(Collectors.joining()))
              .limit(6)
              .toList();
      String text = "a " + texts.getFirst();

      scores(Lists.partition(texts, 3), Meteor.WITHOUT_TABLES)
          .forEach((metric, it) -> assertThat(it).isBetween(0.0, metric == CIDER ? 10 + 1e-9 : 1));
      var perfect = scores(List.of(List.of(text, text)), Meteor.WITHOUT_TABLES);
      assertThat(List.of(BLEU_1, HF_BLEU_1, ROUGE_L))
          .allSatisfy(it -> assertThat(perfect.get(it)).isCloseTo(1, within(1e-8)));
    }
  }

  @Test
  void longestTextIsTakenEvenWithoutASpaceAndALongerOneIsRefused() {
    for (String unit : List.of("a-", "a.", "1,", "<a ", "'")) {
      String text = unit.repeat(1_000);
      assertThat(scores(List.of(List.of(text, text)), Meteor.WITHOUT_TABLES).get(ROUGE_L))
          .isEqualTo(1);
    }
    assertThatThrownBy(
            () -> scores(List.of(List.of("a".repeat(30_001), "a")), Meteor.WITHOUT_TABLES))
        .hasMessageStartingWith("Answer 1 or a reference of it is over the limit");
  }

  @Test
  void folderWithoutTheTablesIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> Meteor.withTables(folder)).hasMessageContaining("meteor-1.5.jar");
  }
}

package org.roadsight.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.training.Example.Exchange;
import org.roadsight.engine.training.Hyperparameters.Weighting;

/** What recipes need of the trainer: merged stages, validation, parts of a step, conversations. */
class StagesTest {
  private static final Hyperparameters SETTINGS =
      new Hyperparameters(4, 10, 0.01, 0, 0.1, 1, Weighting.TOKEN);
  private static final List<Exchange> EXCHANGES =
      Streams.zip(
              Tiny.exchanges("question").stream(), Tiny.exchanges("answer").stream(), Exchange::new)
          .toList();
  private static final Example EXAMPLE = new Example(Tiny.pictureAsPrefix(0), EXCHANGES);
  private static final List<Example> BATCH = List.of(EXAMPLE);

  @AutoClose private final BaseModel model = Tiny.open();

  @ParameterizedTest
  @CsvSource({"FP32, 0.01", "BF16, 2", "INT8, 2"})
  void secondStageStartsAtTheLossThatPeftHasWithTheFirst(Precision precision, double percent) {
    double peft = Tiny.EXPECTED.get("losses").get(0).asDouble();
    try (BaseModel base = Tiny.open(precision, new PixelBudget(0, Tiny.TILE_PIXELS), Cache.NONE);
        Trainer trainer = Trainer.after(Tiny.ADAPTER, base, SETTINGS, 0)) {
      double measured = trainer.measure(BATCH);
      trainer.step(BATCH, 1);

      assertThat(List.of(measured, trainer.losses().training().getFirst()))
          .allSatisfy(loss -> assertThat(loss).isCloseTo(peft, withinPercentage(percent)));
    }
  }

  @Test
  void twoStagesAreWrittenAsOneAdapterOverThePretrainedModel(@TempDir Path folder) {
    var both = new AdapterFolder(folder);
    try (Trainer second = Trainer.after(Tiny.ADAPTER, model, SETTINGS, 0)) {
      double before = second.measure(BATCH);
      IntStream.range(0, 5).forEach(_ -> second.step(BATCH, 5));
      second.writeAdapter(both, "tiny");

      try (Trainer reader = Trainer.after(both, model, SETTINGS, 0)) {
        assertThat(reader.measure(BATCH))
            .isCloseTo(second.measure(BATCH), within(1e-4))
            .isLessThan(before - 0.1);
      }
    }
  }

  @Test
  void stepInPartsAndWithValidationBetweenEqualsTheWholeStep() {
    var other = new Example(Tiny.pictureAsPrefix(1), List.of(new Exchange("Cars?", "9999999")));
    List<Example> batch = List.of(EXAMPLE, other);
    try (Trainer whole = Trainer.fresh(model, SETTINGS, 0);
        Trainer parts = Trainer.fresh(model, SETTINGS, 0)) {
      for (int step = 0; step < 3; step++) {
        whole.step(batch, 3);
        double tokens = parts.tokens(batch);
        double loss = parts.differentiate(List.of(other), tokens);
        parts.validate(batch);
        parts.update(loss + parts.differentiate(BATCH, tokens), 3);

        double expected = whole.losses().training().get(step);
        assertThat(parts.losses().training().get(step)).isCloseTo(expected, within(1e-5));
        assertThat(parts.losses().validation().get(step)).isCloseTo(expected, within(1e-5));
      }
    }
  }

  @Test
  void conversationHasTheLossOfItsRoundsAskedOneByOne() {
    Example conversation = new Ruler(model, 1000).asConversation(EXAMPLE);
    List<Example> rounds =
        conversation.exchanges().stream()
            .map(round -> new Example(EXAMPLE.prefix(), List.of(round)))
            .toList();

    Exchange first = EXCHANGES.getFirst();
    assertThat(conversation.exchanges().get(1).turns())
        .containsExactly(first.question(), first.answer(), EXCHANGES.get(1).question());
    try (Trainer trainer = Trainer.after(Tiny.ADAPTER, model, SETTINGS, 0)) {
      assertThat(trainer.measure(List.of(conversation)))
          .isCloseTo(trainer.measure(rounds), within(1e-5))
          .isNotCloseTo(trainer.measure(BATCH), within(1e-3));
    }
  }

  @Test
  void roundThatWouldPassTheLimitOpensAnotherConversation() {
    var same =
        new Example(
            EXAMPLE.prefix(), IntStream.range(0, 5).mapToObj(_ -> EXCHANGES.getFirst()).toList());
    var roomy = new Ruler(model, 1000);
    int twoRounds = roomy.lengths(roomy.asConversation(same)).get(1);

    assertThat(new Ruler(model, twoRounds).asConversation(same).exchanges())
        .map(round -> round.turns().size())
        .containsExactly(1, 3, 1, 3, 1);
  }
}

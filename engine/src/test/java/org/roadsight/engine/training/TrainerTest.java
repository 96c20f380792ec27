package org.roadsight.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.decoding.LocalChat;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.training.Example.Exchange;
import org.roadsight.engine.training.Hyperparameters.Weighting;

class TrainerTest {
  private static final Hyperparameters AS_IN_PYTHON =
      new Hyperparameters(2, 3, 0.01, 0.3, 0.1, 1, Weighting.TOKEN);
  private static final List<Exchange> EXCHANGES =
      Streams.zip(
              Tiny.exchanges("question").stream(), Tiny.exchanges("answer").stream(), Exchange::new)
          .toList();
  private static final List<Example> BATCH =
      List.of(new Example(Tiny.pictureAsPrefix(0), EXCHANGES));

  @AutoClose private final BaseModel model = Tiny.open();
  @TempDir Path folder;

  @Test
  void treeGivesTheGradientsOfPeftWithOneRowPerQuestion() {
    assertThat(gradients(BATCH, Weighting.TOKEN))
        .hasSize(2 * (2 * 7 + 1))
        .allSatisfy(
            (name, values) ->
                assertThat(values)
                    .containsExactly(Tiny.expected("gradient." + name), within(1e-5f)));
  }

  @ParameterizedTest
  @EnumSource
  void gradientIsTheSameHoweverQuestionsAreGrouped(Weighting weighting) {
    List<Exchange> many =
        IntStream.range(0, 120)
            .mapToObj(i -> new Exchange(i % 90 + " cars?", "9".repeat(1 + i % 11)))
            .toList();
    List<Example> apart =
        many.stream()
            .map(exchange -> new Example(Tiny.pictureAsPrefix(1), List.of(exchange)))
            .toList();

    var inTrees = gradients(List.of(new Example(Tiny.pictureAsPrefix(1), many)), weighting);

    gradients(apart, weighting)
        .forEach(
            (name, values) -> assertThat(inTrees.get(name)).containsExactly(values, within(1e-5f)));
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "BF16", "INT8"})
  void lowerPrecisionFollowsTheSameLosses(Precision precision) {
    try (BaseModel lowered =
            Tiny.open(precision, new PixelBudget(0, Tiny.TILE_PIXELS), Cache.NONE);
        Trainer trainer = new Trainer(lowered, AS_IN_PYTHON, null, this::peftAdapter)) {
      IntStream.range(0, 6).forEach(_ -> trainer.step(BATCH, 6));

      for (int step = 0; step < 6; step++) {
        assertThat(trainer.losses().training().get(step))
            .isCloseTo(Tiny.EXPECTED.get("losses").get(step).asDouble(), withinPercentage(2));
      }
    }
  }

  @Test
  void treeTooLongToKeepIsRecomputedToTheSameGradient() {
    List<Part> prefix = List.of(new Part.Image(Tiny.picture(1)), new Part.Text("7".repeat(700)));
    List<Exchange> many =
        IntStream.range(0, 6)
            .mapToObj(i -> new Exchange(Integer.toString(i).repeat(110), "9"))
            .toList();

    var inOneTree = gradients(List.of(new Example(prefix, many)), Weighting.TOKEN);

    gradients(many.stream().map(it -> new Example(prefix, List.of(it))).toList(), Weighting.TOKEN)
        .forEach(
            (name, values) ->
                assertThat(inOneTree.get(name)).containsExactly(values, within(1e-4f)));
  }

  @ParameterizedTest
  @CsvSource({"FP32, 1e-5", "BF16, 0.02", "INT8, 1e-5"})
  void recomputingChangesNoGradientAtAnyPrecision(Precision precision, double tolerance) {
    List<Example> twice = List.of(BATCH.getFirst(), BATCH.getFirst());
    try (BaseModel lowered =
        Tiny.open(precision, new PixelBudget(0, Tiny.TILE_PIXELS), Cache.NONE)) {
      var recomputed = new LoraGradients(lowered, Tiny.ADAPTER, 0).of(twice, Weighting.TOKEN);

      // The mean over two copies is that over one, if the second is added to the first correctly.
      new LoraGradients(lowered, Tiny.ADAPTER, 1200)
          .of(BATCH, Weighting.TOKEN)
          .forEach(
              (name, kept) ->
                  assertThat(Tiny.relativeError(recomputed.get(name), kept))
                      .as(name)
                      .isLessThan(tolerance));
    }
  }

  @Test
  void likelierAnswerWinsThoughItIsLonger() {
    var mostlyLong =
        Stream.of("9999999", "9999999", "9999999", "1", "1").map(it -> new Exchange("Cars?", it));
    var batch = List.of(new Example(Tiny.pictureAsPrefix(0), mostlyLong.toList()));
    try (Trainer trainer =
        Trainer.fresh(model, new Hyperparameters(8, 16, 0.02, 0.1, 0, 1, Weighting.EARLY), 1)) {
      IntStream.range(0, 80).forEach(_ -> trainer.step(batch, 80));
      trainer.writeAdapter(new AdapterFolder(folder), "tiny");
    }

    try (Chat chat = new LocalChat(Tiny.open(), new AdapterFolder(folder), Profile.PERCENT, 3)) {
      var replies = chat.answer(ChatRequest.about(List.of(Tiny.picture(0)), List.of("Cars?")));
      assertThat(replies.getFirst().text()).startsWith("9");
    }
  }

  @Test
  void lossesAndWeightsFollowPyTorchsAdamW() {
    try (Trainer trainer = new Trainer(model, AS_IN_PYTHON, null, this::peftAdapter)) {
      IntStream.range(0, 6).forEach(_ -> trainer.step(BATCH, 6));

      double[] losses =
          Tiny.EXPECTED.get("losses").valueStream().mapToDouble(loss -> loss.asDouble()).toArray();
      assertThat(trainer.losses().training().stream().mapToDouble(loss -> loss).toArray())
          .containsExactly(losses, within(1e-4));
      weights(trainer)
          .forEach(
              (name, values) ->
                  assertThat(values)
                      .containsExactly(Tiny.expected("trained." + name), within(1e-4f)));
    }
  }

  @Test
  void restoredRunEndsWithTheWeightsOfAnUnbrokenOne() {
    Path checkpoint = folder.resolve("checkpoint");
    try (Trainer unbroken = Trainer.fresh(model, AS_IN_PYTHON, 7);
        Trainer restored = Trainer.fresh(model, AS_IN_PYTHON, 7)) {
      unbroken.rehearse(BATCH);
      IntStream.range(0, 3).forEach(_ -> unbroken.step(BATCH, 6));
      unbroken.checkpoint(checkpoint);
      IntStream.range(3, 6).forEach(_ -> unbroken.step(BATCH, 6));

      restored.restore(checkpoint);
      IntStream.range(3, 6).forEach(_ -> restored.step(BATCH, 6));

      assertThat(restored.losses()).isEqualTo(unbroken.losses());
      assertThat(weights(restored)).usingRecursiveComparison().isEqualTo(weights(unbroken));
    }
  }

  @Test
  void checkpointWithOneBitChangedIsRefused() throws IOException {
    Path checkpoint = folder.resolve("checkpoint");
    try (Trainer trainer = Trainer.fresh(model, AS_IN_PYTHON, 7)) {
      trainer.checkpoint(checkpoint);
      byte[] whole = Files.readAllBytes(checkpoint);
      var random = new Random(5);
      for (int round = 0; round < 50; round++) {
        byte[] damaged = whole.clone();
        damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
        Files.write(checkpoint, damaged);

        assertThatThrownBy(() -> trainer.restore(checkpoint))
            .hasMessageContaining(checkpoint + " is damaged");
      }
    }
  }

  @Test
  void overfittedModelGivesItsAnswersAndStopsByItself() {
    var adapter = new AdapterFolder(folder);
    try (Trainer trainer =
        Trainer.fresh(model, new Hyperparameters(8, 16, 0.02, 0.1, 0, 1, Weighting.EARLY), 1)) {
      IntStream.range(0, 200).forEach(_ -> trainer.step(BATCH, 200));
      trainer.writeAdapter(adapter, "tiny");
    }

    try (Chat chat = new LocalChat(Tiny.open(), adapter, Profile.PERCENT, 30)) {
      List<Reply> replies =
          chat.answer(ChatRequest.about(List.of(Tiny.picture(0)), Tiny.exchanges("question")));

      assertThat(replies).map(Reply::text).isEqualTo(Tiny.exchanges("answer"));
      assertThat(replies).map(Reply::finish).containsOnly(Reply.Finish.STOP);
    }
  }

  @Test
  void lossThatIsNotFiniteStopsTheRun() {
    try (Trainer trainer =
        Trainer.fresh(model, new Hyperparameters(2, 3, 1e30, 0, 0, 1, Weighting.TOKEN), 1)) {
      assertThatThrownBy(() -> IntStream.range(0, 5).forEach(_ -> trainer.step(BATCH, 5)))
          .hasMessageContaining("not finite");
    }
  }

  private Adapter peftAdapter() {
    return Tiny.ADAPTER.read(model.weights(), model.family().adaptedModules(), model.backend());
  }

  private Map<String, float[]> gradients(List<Example> batch, Weighting weighting) {
    return new LoraGradients(model, Tiny.ADAPTER, 1200).of(batch, weighting);
  }

  private Map<String, float[]> weights(Trainer trainer) {
    trainer.writeAdapter(new AdapterFolder(folder), "tiny");
    Path file = folder.resolve("adapter_model.safetensors");
    Map<String, float[]> weights = new HashMap<>();
    new Safetensors(file).names().forEach(name -> weights.put(name, Tiny.read(file, name)));
    return weights;
  }
}

package org.roadsight.jobs.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Task;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.Recipe.Stage;
import org.roadsight.jobs.recipes.Recipes.Choice;
import org.roadsight.jobs.train.TinyStudio;

class RecipesTest {
  @TempDir static Path folder;
  private static TinyStudio studio;

  @BeforeAll
  static void generate() {
    studio = TinyStudio.in(folder);
    new GenerateJob(studio.workspace(), Progress.SILENT).run("b", 1);
    new GenerateJob(studio.workspace(), Progress.SILENT).run("c", 2);
  }

  @ParameterizedTest
  @CsvSource({
    "mits, llava-1.5, 32, 2e-4",
    "multi-round, llava-1.6-mistral, 32, 2e-4",
    "mits, qwen2-vl, 16, 1e-4",
    "multi-round, qwen2.5-vl, 16, 1e-4"
  })
  void mitsHasTheSettingsOfTable3(String name, String family, int batch, double rate) {
    Model model =
        new Models(studio.workspace(), ModelOptions.defaults(), Progress.SILENT)
            .resolve("../fixtures/tiny-families/" + family);
    var recipes = new Recipes(studio.workspace(), Choice.of(name), model);
    Recipe recipe = recipes.on("a").getFirst();

    assertThat(recipes.model().settings().pixels().max()).isEqualTo(1920 * 1080);
    assertThat(recipe.maxTokens()).isEqualTo(1024);
    assertThat(recipe.stages().getFirst().data().getFirst().tasks()).containsExactly(Task.CAPTION);
    assertThat(recipe.stages())
        .hasSize(2)
        .map(Stage::training)
        .map(
            it ->
                tuple(
                    it.batch(),
                    it.learningRate(),
                    it.weightDecay(),
                    it.epochs(),
                    it.conversations()))
        .containsOnly(tuple(batch, rate, 0.1, 2, name.equals("multi-round")));
  }

  @Test
  void univltReplaysEachDatasetThatFillsTheRole() {
    Recipes recipes =
        read(new Choice("univlt", Map.of("driving", List.of("b", "c", "b")), Map.of()));
    List<Stage> stages = recipes.on("a").getFirst().stages();

    assertThat(stages)
        .map(it -> tuple(it.training().epochs(), it.training().batch()))
        .containsExactly(tuple(1, 64), tuple(2, 48));
    assertThat(stages.getLast().data())
        .map(it -> tuple(it.dataset(), it.questions()))
        .containsExactly(tuple("a", null), tuple("b", 3000), tuple("c", 3000));
    assertThat(recipes.model().settings().pixels())
        .isEqualTo(studio.pretrained().settings().pixels());
  }

  @Test
  void fileAsWindowsSavesItOverridesWhatItExtendsAndSetOverridesAll() throws IOException {
    write("lab.yaml", "extends: univlt\ntraining: {rank: 4, alpha: 4}\ndatasets: {driving: [b]}");
    String file =
        write(
            "mine.yaml",
            "\uFEFFextends: lab.yaml\r\ntraining:\r\n  learning_rate: 3e-5\r\n  rank: 2\r\n");

    assertThat(read(new Choice(file, Map.of(), Map.of("batch", "5"))).on("a").getFirst().stages())
        .map(Stage::training)
        .map(it -> tuple(it.learningRate(), it.rank(), it.alpha(), it.batch()))
        .containsExactly(tuple(3e-5, 2, 4.0, 5), tuple(3e-5, 2, 4.0, 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          training: {epoch: 2}                                 | Did you mean "epochs"
          training: {epochs: two}                              | epochs
          training: {epochs: 1.5}                              | epochs
          training: {rank: 0}                                  | rank must be
          training: {learning_rate: 1e999}                     | learning_rate
          families: {qwen: {batch: 0}}                         | batch must be
          families: {qwem: {batch: 1}}                         | llava, qwen
          training: {epochs: }                                 | epochs
          datasets: {others: }                                 | others
          stages: [{name: a}]                                  | data
          stages: []                                           | at least one stage
          stages: [{name: ../up, data: [{dataset: own}]}]      | cannot be a name
          stages: [{name: a, data: [{dataset: own, tasks: [sing]}]}] | tasks
          stages: [{name: a, data: [{dataset: own}], training: {lr: 1}}] | unknown key "lr"
          arms: {one: [tuning], two: [tunning]}                | tunning
          extends: bad.yaml                                    | extends itself
          """)
  void faultIsNamedWithItsFile(String text, String said) throws IOException {
    Choice choice = Choice.of(write("bad.yaml", text));

    assertThatThrownBy(() -> read(choice))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("bad.yaml", said);
  }

  @Test
  void recipeOfTheWorkspaceExtendsTheBuiltInOneThatItReplaces() throws IOException {
    Files.createDirectories(folder.resolve("recipes"));
    write("recipes/caption-ablation.yaml", "extends: caption-ablation\ntraining: {rank: 2}");

    assertThat(read(Choice.of("caption-ablation")).on("a"))
        .flatMap(Recipe::stages)
        .map(it -> tuple(it.training().rank(), it.training().batch()))
        .hasSize(4)
        .containsOnly(tuple(2, 16));
  }

  @Test
  void wrongNameRoleOrKeySaysWhatThereIs() {
    assertThatThrownBy(() -> read(Choice.of("mitz"))).hasMessageContaining("mits, multi-round");
    assertThatThrownBy(() -> read(Choice.of("univlt")).on("a"))
        .hasMessageContainingAll("\"lingoqa\"", "--use driving=");
    assertThatThrownBy(() -> read(new Choice("univlt", Map.of("drive", List.of("b")), Map.of())))
        .hasMessageContaining("--use fills driving");
    assertThatThrownBy(() -> read(new Choice("mits", Map.of(), Map.of("bach", "1"))))
        .hasMessageContainingAll("--set", "\"batch\"");
  }

  private static Recipes read(Choice choice) {
    return new Recipes(studio.workspace(), choice, studio.pretrained());
  }

  private static String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }
}

package org.roadsight.jobs.train;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.training.Example;
import org.roadsight.jobs.generate.RoadPictures;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.handover.Tool;
import org.roadsight.jobs.handover.TrainerExport;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Coursebook;
import org.roadsight.jobs.recipes.Recipes;

/** Datasets leave for other trainers, and those trainers' files come in. */
class FileLessonsTest {
  @TempDir static Path folder;
  private static TinyStudio studio;

  @BeforeAll
  static void prepare() {
    studio = TinyStudio.in(folder);
    RoadPictures.write(folder.resolve("theirs"), 8, false); // only cam7 is new to the workspace
  }

  @ParameterizedTest
  @CsvSource({
    "MS_SWIFT, Qwen/Qwen2.5-VL-7B-Instruct, qwen2.5-vl, mits, .jsonl, 56",
    "LLAMA_FACTORY, Qwen/Qwen3-VL-2B-Instruct, qwen3-vl, univlt, .jsonl, 64",
    "MS_SWIFT, Qwen/Qwen2-VL-2B, qwen2-vl, multi-round, .jsonl, 56",
    "LLAVA, liuhaotian/llava-v1.5-7b, llava-1.5, mits, .json, 64"
  })
  void exportTeachesWhatTheDatasetDoes(
      Tool tool, String model, String profile, String recipe, String extension, int side) {
    Path out = folder.resolve(profile);
    new TrainerExport(
            studio.workspace(), studio.dataset(), EnumSet.allOf(Side.class), Progress.SILENT)
        .write(tool, model, recipe, out);
    Function<Size, Coordinates> boxes =
        size -> Profile.named(profile).on(size, PixelBudget.DEFAULT);
    var ours =
        new DatasetLessons(
            studio.dataset(), new Topics(List.of(), Recipe.Captions.BEST), exhibits(), boxes);
    Lessons theirs = lessons(out.resolve("train" + extension), null, boxes);

    assertThat(taught(theirs)).isNotEmpty().containsExactlyInAnyOrderElementsOf(taught(ours));
    assertThat(
            Iterables.filter(
                theirs.examples(theirs.training()).getFirst().prefix(), Part.Image.class))
        .allMatch(it -> it.picture().size().equals(new Size(side, side)));
    assertThat(out.resolve("train.sh"))
        .content()
        .contains(model)
        .doesNotContain("{{", "test.json")
        .containsPattern("_len(gth)? [1-9]\\d{2,} ");
    assertThatThrownBy(() -> lessons(out.resolve("test" + extension), null, boxes))
        .hasMessageContaining("test frames");
  }

  @Test
  void objectsAreWrittenInTheModelsFormAndEachRoundSeesOnlyEarlierPictures() throws IOException {
    Path file =
        write(
            "objects.jsonl",
            """
        {"images": ["cam7_0.png", "cam7_1.png"], "system": "Be brief.", "messages": [
          {"role": "user", "content": "<image>Find the <ref-object>."}, {"role": "assistant", "content": "<bbox>"},
          {"role": "user", "content": "Sure?"}, {"role": "assistant", "content": "No.", "loss": false},
          {"role": "user", "content": "Here: <image>And now?"}, {"role": "assistant", "content": "<bbox>"}],
         "objects": {"ref": ["$1 bus"], "bbox": [[16, 0, 32, 48], [0, 32, 64, 64]], "image_id": [0, 1]}}
        """);
    Lessons lessons = lessons(file, null, _ -> Coordinates.PERCENT);
    List<Example> examples = lessons.examples(lessons.training());

    assertThat(lessons.training()).map(it -> it.pictures().size()).containsExactly(1, 2);
    assertThat(examples.getFirst().exchanges())
        .containsExactly(new Example.Exchange("Find the $1 bus.", "[25,0,50,75]"));
    assertThat(examples.getLast().exchanges())
        .containsExactly(new Example.Exchange("And now?", "[0,50,100,100]"));
    assertThat(Iterables.filter(examples.getLast().prefix(), Part.Text.class))
        .map(Part.Text::text)
        .containsExactly("Be brief.", "Find the $1 bus.", "[25,0,50,75]", "Sure?", "No.", "Here: ");
  }

  @Test
  void heldOutFramesAreKnownByTheirPixelsAndRowsAreDrawnFromTheRest() throws IOException {
    Path file =
        write(
            "all.jsonl",
            IntStream.range(0, 24)
                .mapToObj(i -> row("cam%d_%d.png".formatted(i / 3, i % 3)))
                .collect(joining()));
    Set<String> training =
        DatasetFrame.pictures(studio.workspace().datasets().teachable(studio.dataset()));

    assertThat(lessons(file, null, _ -> Coordinates.PERCENT).training())
        .flatMap(Lesson::pictures)
        .hasSize(training.size() + 3)
        .containsAll(training);
    assertThat(lessons(file, 5, _ -> Coordinates.PERCENT).training()).hasSize(5);
  }

  @Test
  void frameOfATestCameraIsHeldOutBeforeItIsInAnyDataset(@TempDir Path home) throws IOException {
    new ImportJob(home, Progress.SILENT)
        .run(List.of(folder.resolve("footage")), ImportOptions.of(Redaction.NONE));
    Workspace ungenerated = Workspace.open(home);
    ungenerated.cameras().place(studio.workspace().cameras().sides());
    Path file =
        write(
            "early.jsonl",
            IntStream.range(0, 21)
                .mapToObj(i -> row("cam%d_%d.png".formatted(i / 3, i % 3)))
                .collect(joining()));
    var source = new Recipe.File(file.toString(), file.getParent().toString(), null);

    assertThat(Coursebook.open(source, ungenerated, Progress.SILENT).rows())
        .map(it -> it.pictures().getFirst().frame())
        .containsExactlyInAnyOrderElementsOf(
            DatasetFrame.pictures(studio.workspace().datasets().teachable(studio.dataset())));
  }

  @Test
  void changedFileOrPictureIsNotTheSameRunAndAMissingPictureStopsItAtOnce() throws IOException {
    Path picture =
        Files.copy(folder.resolve("theirs/cam7_0.png"), folder.resolve("theirs/mine.png"));
    String rows =
        row("mine.png") + row("cam7_1.png") + row("cam7_1.png").replace("\"cam7_1.png\"", "");
    Path file = write("mine.jsonl", rows);
    Supplier<TrainingRun> train =
        () ->
            new TrainJob(studio.workspace(), Progress.SILENT)
                .run(
                    file + "#3",
                    studio.pretrained(),
                    TinyStudio.options("filed", Recipes.DEFAULT, 0));
    assertThat(train.get().losses()).hasSize(2).allMatch(Double::isFinite);
    assertThat(train.get().isFinished()).isTrue();

    write("mine.jsonl", rows.replace("Yes", "No"));
    assertThatThrownBy(train::get).hasMessageContaining("another dataset");
    write("mine.jsonl", rows);
    Files.write(picture, Files.readAllBytes(folder.resolve("theirs/cam7_2.png")));
    assertThatThrownBy(train::get).hasMessageContaining("another dataset");
    Files.delete(picture);
    assertThatThrownBy(train::get).hasMessageContaining("record 1 names the picture mine.png");
  }

  private static String row(String picture) {
    return """
        {"images": ["%s"], "messages": [{"role": "user", "content": "A bus?"}, {"role": "assistant", "content": "Yes"}]}
        """
        .formatted(picture);
  }

  private static Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve("theirs", name), text);
  }

  private static Lessons lessons(
      Path file, @Nullable Integer rows, Function<Size, Coordinates> boxes) {
    var source = new Recipe.File(file.toString(), file.resolveSibling("").toString(), rows);
    return new FileLessons(
        file, Coursebook.open(source, studio.workspace(), Progress.SILENT), exhibits(), boxes);
  }

  private static Exhibits exhibits() {
    return new Exhibits(studio.workspace(), Optional.empty(), Progress.SILENT);
  }

  /** Each question about one picture, with that picture's hash and the answer. */
  private static List<String> taught(Lessons source) {
    List<Lesson> single =
        source.training().stream().filter(it -> it.pictures().size() == 1).toList();
    return Streams.zip(
            single.stream(),
            source.examples(single).stream(),
            (lesson, example) ->
                example.exchanges().stream()
                    .map(it -> lesson.pictures() + it.question() + it.answer()))
        .flatMap(it -> it)
        .toList();
  }
}

package org.roadsight.data.predictions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.Scoreboard;
import tools.jackson.databind.json.JsonMapper;

class PredictionsTest {
  private static final String FIND = "Find the motorcycles.";
  private static final String BOX = "motorcycle [500, 500, 900, 900]";
  private static final double UNSCORED = -1;

  @TempDir Path folder;
  private Rules rules = Rules.ROBUST;
  private List<String> scales = List.of();
  private Optional<Path> references = Optional.empty();

  @Test
  void questionsThatShareAnIdAreAllScored() throws IOException {
    String people = "Find the pedestrians.";
    String person = "pedestrian [1, 1, 900, 900]";
    Path file = write("a.json", ltd(1, people, person, "None."), ltd(1, FIND, BOX, BOX));
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(0.5);
    assertThat(read(Format.LTD_GROUNDING, file).notes()).isEmpty();

    references = Optional.of(write("TEST.json", asked(1, FIND, BOX), asked(1, people, person)));
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(0.5);
    assertThat(read(Format.LTD_GROUNDING, file).notes()).isEmpty();
  }

  @Test
  void recordWithoutItsPredictionIsMissingAndNotRight() throws IOException {
    references = Optional.of(write("TEST.json", asked(1, FIND, BOX), asked(2, FIND, BOX)));
    Path file =
        write(
            "a.json",
            Map.of("id", 1, "answer", BOX),
            Map.of("id", 2, "answer", BOX, "prediction", "No."));
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(0.0);
    assertThat(read(Format.LTD_GROUNDING, file).ids().getFirst().missing()).containsExactly("1");
  }

  @Test
  void answersThatAllRepeatTheirReferencesAreSuspect() throws IOException {
    Path file =
        write("a.json", IntStream.range(0, 20).mapToObj(it -> ltd(it, FIND, BOX, BOX)).toArray());
    assertThat(read(Format.LTD_GROUNDING, file).notes())
        .singleElement()
        .asString()
        .contains("word for word");
  }

  @Test
  void referencesOfAnotherSideAreRefused() throws IOException {
    references = Optional.of(write("TEST.json", asked(1, FIND, BOX)));
    Path file = write("a.json", Map.of("id", 1, "image", "7/other.jpg", "answer", BOX));
    assertThatThrownBy(() -> read(Format.LTD_GROUNDING, file))
        .hasMessageContainingAll("other.jpg", "1.jpg", "side");
  }

  @Test
  void fileOfAnotherTaskIsRefused() throws IOException {
    Path cameras =
        write("a.json", ltd(1, "Which?", "There are no obvious risks in these images.", "1701"));
    Path boxes = write("b.json", ltd(1, FIND, BOX, BOX));
    Path questions = write("TEST.json", asked(1, FIND, BOX));
    assertThatThrownBy(() -> read(Format.LTD_GROUNDING, cameras)).hasMessageContaining("no box");
    assertThatThrownBy(() -> read(Format.LTD_CAMERA, boxes)).hasMessageContaining("hold boxes");
    assertThatThrownBy(() -> read(Format.OMNIDRIVE, cameras)).hasMessageContaining("tells no task");
    assertThatThrownBy(() -> read(Format.LTD_GROUNDING, questions))
        .hasMessageContaining("--references");
  }

  @Test
  void eachModelMayHaveItsOwnScaleAndAWrongOneIsUnscored() throws IOException {
    Path base = write("base.json", mits("[500, 500, 900, 900]"));
    Path tuned = write("tuned.json", mits("[0.5, 0.5, 0.9, 0.9]"));
    scales = List.of("thousandths");
    assertThat(averages(Format.MITS, base, tuned)).containsExactly(1.0, UNSCORED);
    scales = List.of("base=thousandths");
    assertThat(averages(Format.MITS, base, tuned)).containsExactly(1.0, 1.0);
    assertThatThrownBy(() -> read(Format.MITS, tuned))
        .hasMessageContaining("No model here is called base");
  }

  @Test
  void scaleThatARecordStatesIsConverted() throws IOException {
    Path file =
        write(
            "a.json",
            Map.of(
                "question",
                FIND,
                "answer_gt",
                BOX,
                "answer",
                "[50, 50, 90, 90]",
                "box_scale",
                "percent"));
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(1.0);
  }

  @Test
  void boxesOfATallerPictureAreNotClippedToAWideOne() throws IOException {
    String low = "motorcycle [100, 360, 140, 390]";
    String high = "motorcycle [100, 10, 140, 40]";
    scales = List.of("resized");
    Path file = write("a.json", ltd(1, FIND, low, low), ltd(2, FIND, high, high));
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(1.0);
    scales = List.of("thousandths");
    Path other =
        write("b.json", IntStream.range(0, 30).mapToObj(it -> ltd(it, FIND, low, BOX)).toArray());
    assertThatThrownBy(() -> read(Format.LTD_GROUNDING, other))
        .hasMessageContaining("another shape");
  }

  @Test
  void boxesThatAllStayInTheTopLeftAreUnscoredUntilTheirScaleIsGiven() throws IOException {
    Path file =
        write(
            "a.json",
            IntStream.range(0, 30)
                .mapToObj(it -> ltd(it, FIND, BOX, "[308, 168, 554, 302]"))
                .toArray());
    assertThat(read(Format.LTD_GROUNDING, file).notes())
        .singleElement()
        .asString()
        .contains("--box-scale a=SCALE");
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(UNSCORED);

    scales = List.of("resized");
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(1.0);
  }

  @Test
  void blankLinesAtTheEndAreAnswersOnlyBesideAReference() throws IOException {
    Path answers = Files.writeString(folder.resolve("a.txt"), "a bus\n\n\n \n");
    Path two = Files.writeString(folder.resolve("b.txt"), "a bus\na van\n");
    Path five = Files.writeString(folder.resolve("c.txt"), "a bus\n".repeat(5));

    assertThat(read(Format.TEXT, answers, two).entrants().getFirst().attempts())
        .extracting(it -> it.text())
        .containsExactly("a bus", "");
    assertThatThrownBy(() -> read(Format.TEXT, answers, five))
        .hasMessageContainingAll("has 4 lines", "has 5");
  }

  @Test
  void reasoningBeforeAnAnswerIsNotMarked() throws IOException {
    Path file =
        write(
            "a.json",
            ltd(1, FIND, BOX, "<think>Is it [10, 10, 90, 90]? No.</think>\n\n" + BOX),
            ltd(2, FIND, BOX, "Perhaps [10, 10, 90, 90].</think>" + BOX));

    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(1.0);
  }

  @Test
  void authorsCountAnInventedBoxWhateverTheReferenceSays() throws IOException {
    Path file = write("a.json", ltd(1, FIND, BOX, BOX), ltd(2, FIND, "The road is empty.", BOX));
    rules = Rules.AUTHORS;
    assertThat(averages(Format.LTD_GROUNDING, file)).containsExactly(2 / 3.0);
  }

  @Test
  void lingoQasRecordsOfOneQuestionAreItsReferences() throws IOException {
    Path file =
        write("a.json", ltd(1, "Why?", "Rain.", "Wet."), ltd(1, "Why?", "It is wet.", "Wet."));
    assertThat(read(Format.LINGOQA, file).questions())
        .singleElement()
        .satisfies(
            it ->
                assertThat(it.sample().reference().texts()).containsExactly("Rain.", "It is wet."));
  }

  @Test
  void omniDrivesFilesAreNamedAsUniVltNamesThem() throws IOException {
    Object record = ltd(1, "?", "Stop.", "Go.");
    Predictions read =
        read(
            Format.OMNIDRIVE,
            write("action_val_500__my-action-model.json", record),
            write("results_my-action-model_on_perception_val_800.json", record));
    assertThat(read.entrants()).extracting(Entrant::name).containsExactly("my-action-model");
    assertThat(read.questions())
        .extracting(it -> it.sample().task().key())
        .containsExactly("driving_suggestion", "object_recognition");
  }

  @Test
  void guessedAndLackingTasksAreNamed() throws IOException {
    Predictions read = read(Format.MITS, write("a.json", mits("None.")));
    assertThat(read.notes()).singleElement().asString().contains("guessed");
    assertThat(board(read).terms().statement())
        .contains("the average lacks recognition, counting, background");
  }

  @Test
  void codaLmsAnswersKeepTheirPlacesWhenOneFails() throws IOException {
    Path file =
        write(
            "general_perception_answer.json",
            ltd(0, "?", "A van.", "x"),
            ltd(1, "?", "A bus.", "x"));
    PredictionFiles.write(
        folder,
        read(Format.CODA_LM, file).questions(),
        List.of(new Attempt.Failed("busy"), new Answer("A bus.", false, Coordinates.UNIT)));
    assertThat(Files.readAllLines(folder.resolve("general_perception_answer.jsonl")))
        .extracting(it -> JsonMapper.shared().readTree(it).path("answer").asString())
        .containsExactly("", "A bus.");
  }

  private static Object mits(String prediction) {
    return Map.of(
        "question",
        "Where is the car?",
        "answer",
        "{'car': [(0.5, 0.5, 0.9, 0.9)]}",
        "prediction",
        prediction);
  }

  private static Object ltd(int id, String question, String reference, String answer) {
    return Map.of(
        "question_id",
        id,
        "image",
        List.of("/here/traffic_images/7/1.jpg"),
        "question",
        question,
        "answer_gt",
        List.of(reference),
        "answer",
        answer);
  }

  private static Object asked(int id, String question, String reference) {
    return Map.of(
        "question_id",
        id,
        "image",
        "/there/traffic_images/7/1.jpg",
        "conversations",
        List.of(
            Map.of("from", "human", "value", "<image>\n" + question),
            Map.of("from", "gpt", "value", reference)));
  }

  private Path write(String name, Object... records) throws IOException {
    return Files.writeString(folder.resolve(name), JsonMapper.shared().writeValueAsString(records));
  }

  private Predictions read(Format format, Path... files) {
    return Predictions.read(
        format, List.of(files), references, BoxScales.parse(scales, Optional.empty()), rules);
  }

  private Scoreboard board(Predictions read) {
    return new Scoreboard(
        read.questions(),
        read.entrants(),
        Taxonomy.standard(),
        new Marking(rules, Optional.empty(), Meteor.WITHOUT_TABLES, Map.of()));
  }

  private List<Double> averages(Format format, Path... files) {
    return board(read(format, files)).results().stream()
        .map(it -> it.overall().average().value().orElse(UNSCORED))
        .toList();
  }
}

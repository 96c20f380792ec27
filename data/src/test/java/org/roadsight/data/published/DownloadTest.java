package org.roadsight.data.published;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;

class DownloadTest {
  /** Written by fixtures/make_lingoqa.py. */
  private static final Path LINGOQA = Path.of("../fixtures/lingoqa-val.parquet");

  private static final String TRIPLE =
      "\"/x/traffic_images/1701/a.jpg\", \"/x/traffic_images/2702/b.jpg\", \"/x/traffic_images/4703/c.jpg\"";
  private static final String WHICH =
      "<image><image><image>\\nThese are cameras with the following IDs: 1701, 2702, 4703. Which show risks?";

  @TempDir Path folder;

  private Path write(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static String record(String id, String pictures, String question, String answer) {
    return """
        {"question_id": %s, "image": [%s], "conversations": [
          {"from": "human", "value": "%s"}, {"from": "gpt", "value": "%s"}]}
        """
        .formatted(id, pictures, question, answer);
  }

  private static List<Sample> samples(Download download) {
    try (Stream<Sample> samples = download.samples(BoxScale.RESIZED.on(new Size(1920, 1080)))) {
      return samples.toList();
    }
  }

  @Test
  void scaleOfLtdIsInferredOnlyFromEnoughBoxes() throws IOException {
    String one =
        record(
            "1",
            "\"/x/traffic_images/1701/a.jpg\"",
            "Find the pedestrians.",
            "[154, 84, 308, 336]");
    write("TEST.json", Collections.nCopies(29, one).toString());
    assertThatThrownBy(Download.of(Benchmark.LTD, folder)::evidentScale)
        .hasMessageContaining("--box-scale resized or thousandths or pixels");

    write("TEST.json", Collections.nCopies(30, one).toString());
    assertThat(Download.of(Benchmark.LTD, folder).evidentScale()).isEqualTo(BoxScale.RESIZED);
  }

  private static String id(Sample sample) {
    return requireNonNull(sample.published()).id();
  }

  @Test
  void mitsListsOfTasksNameTasksAndAreNoQuestions() throws IOException {
    write(
        "vqas/integratedinput_v1.0_train_1/jam/integratedinput_dense/test_7.json",
        """
        \uFEFF{"id": "7", "image": "v1.0_train_1/jam/dense/images/test_7.jpg",
         "baselabel": [{"value": "daytime"}], "categorylabel": [{"jam": {"dense": 1}}],
         "basecaption": [{"from": "question", "value": "<image>\\nDescribe it."}, {"from": "qwen", "value": "A queue."}],
         "foregroundqa": [{"from": "someone", "value": "Tell me about the cars."}, {"from": "someone", "value": 4}],
         "foregroundqa_task_type": [{"from": "a", "value": "someone"}, {"from": "b", "value": "Object Counting"}],
         "backgroundqa": [{"from": "gpt-4o", "value": "Is it dry?"}, {"from": "gpt-4o", "value": "Yes."},
                          {"from": "gpt-4o", "value": "Why the queue?"}, {"from": "gpt-4o", "value": "A crash."}],
         "human_examples_listdata": [{"Question": "What vehicles are there?", "Answer": ["car", "bus"]}]}
        """);

    Download mits = Download.of(Benchmark.MITS, folder);

    assertThat(mits.placed()).extracting(Part::side).containsExactly(Side.TRAIN);
    assertThat(samples(mits))
        .extracting(
            DownloadTest::id,
            Sample::task,
            Sample::wording,
            it -> it.reference().write(Coordinates.UNIT))
        .containsExactly(
            tuple("7:basecaption:0", Task.CAPTION, "Describe it.", "A queue."),
            tuple("7:foregroundqa:0", Task.COUNTING, "Tell me about the cars.", "4."),
            tuple("7:backgroundqa:0", Task.BACKGROUND, "Is it dry?", "Yes."),
            tuple("7:backgroundqa:1", Task.REASONING, "Why the queue?", "A crash."),
            tuple(
                "7:human_examples_listdata:0",
                Task.RECOGNITION,
                "What vehicles are there?",
                "Car, bus."));
  }

  @Test
  void ltdHasThreeTasksInOneLayout() throws IOException {
    List<String> shown = List.of("1701", "2702", "4703");
    write(
        "TEST.json",
        List.of(
                record("\"01\"", TRIPLE, WHICH + " Respond only with the ID.", "2702"),
                record(
                    "\"02\"",
                    TRIPLE,
                    WHICH + " Respond only with the ID.",
                    Reference.Cameras.NO_RISK),
                record("\"03\"", TRIPLE, WHICH, Reference.Cameras.NO_RISK),
                record(
                    "4",
                    "\"/x/traffic_images/1701/a.jpg\"",
                    "Find the pedestrians.",
                    "There is a pedestrian [154, 84, 308, 336]."))
            .toString());

    Download ltd = Download.of(Benchmark.LTD, folder);

    assertThat(ltd.possibleScales())
        .containsExactly(BoxScale.RESIZED, BoxScale.THOUSANDTHS, BoxScale.PIXELS);
    assertThat(samples(ltd))
        .extracting(DownloadTest::id, Sample::task, Sample::subject, Sample::reference)
        .containsExactly(
            tuple("01", Task.CAMERA_ID, "scene", new Reference.Cameras(List.of("2702"), shown)),
            tuple("02", Task.CAMERA_ID, "scene", new Reference.Cameras(List.of(), shown)),
            tuple("03", Task.RISK, "scene", new Reference.Text(Reference.Cameras.NO_RISK)),
            tuple(
                "4",
                Task.GROUNDING,
                "pedestrian",
                new Reference.Boxes(List.of(new Box(0.25, 0.25, 0.5, 1)))));
  }

  @Test
  void lingoQaAsPyarrowWritesItHasSeveralReferencesToAQuestion() {
    Download lingo = Download.of(Benchmark.LINGOQA, LINGOQA);

    assertThat(lingo.placed()).extracting(Part::side).containsExactly(Side.TEST);
    List<Sample> samples = samples(lingo);
    assertThat(samples).hasSize(4);
    Sample last = samples.getLast();
    assertThat(id(last)).isEqualTo("b".repeat(32) + "/" + "2".repeat(32));
    assertThat(last.wording()).isEqualTo("Is there a café ahead?");
    assertThat(last.frames()).hasSize(5).endsWith("images/val/" + "b".repeat(32) + "/4.jpg");
    assertThat(last.reference().texts())
        .containsExactly("First answer to 2 in b.", "Second answer to 2 in b.");
  }

  @Test
  void everyTrainingRowOfLingoQaIsTaught() throws IOException {
    Files.copy(LINGOQA, folder.resolve("train.parquet"));

    assertThat(samples(Download.of(Benchmark.LINGOQA, folder))).hasSize(8);
  }

  @Test
  void codaLmIsNumberedByTaskAndItsMiniSetIsNotReadTwice() throws IOException {
    String record =
        """
        {"general_perception": {"vehicles": [], "description and explanation": "A bus."},
         "region_perception": {
           "1": {"description and explanation": "It is slow.", "box": [1, 2, 3, 4], "category_name": "moped"},
           "2": {"description and explanation": "It barks.", "box": [5, 6, 7, 8], "category_name": "dog"}},
         "driving_suggestion": "Wait."}
        """;
    for (String file : List.of("Val/test_0002", "Val/test_0001", "Mini/test_0001")) {
      write("CODA-LM/" + file + ".json", record);
    }
    write("CODA-LM/Val/vqa_anno/driving_suggestion.jsonl", "{}");

    Download coda = Download.of(Benchmark.CODA_LM, folder);

    assertThat(coda.copies()).hasSize(2);
    assertThat(samples(coda).subList(4, 8))
        .extracting(DownloadTest::id, Sample::task, Sample::category, it -> it.frames().getFirst())
        .containsExactly(
            tuple("1", Task.GENERAL_PERCEPTION, "scene", "test/images/0002.jpg"),
            tuple("1", Task.DRIVING_SUGGESTION, "scene", "test/images/0002.jpg"),
            tuple("2", Task.REGION_PERCEPTION, "vru", "test/images_w_boxes/0002_object_1.jpg"),
            tuple(
                "3",
                Task.REGION_PERCEPTION,
                "miscellaneous",
                "test/images_w_boxes/0002_object_2.jpg"));
  }

  @Test
  void answerThatIsHeldBackIsUnscorable() throws IOException {
    Path file =
        write(
            "Test/vqa_anno/driving_suggestion.jsonl",
            "{\"question_id\": 0, \"image\": \"test/images/1.jpg\", \"question\": \"What now?\"}\r\n\r\n");

    assertThat(samples(Download.of(Benchmark.CODA_LM, file)))
        .extracting(Sample::reference)
        .containsExactly(new Reference.Unscorable("its answer is not published"));
  }

  @Test
  void conversionsOfUniVltAreToldApartAndOtherConversationsAreNoBenchmark() throws IOException {
    String front = "\"/d/samples/CAM_FRONT/n8__CAM_FRONT__1.jpg\"";
    write("json/action_train.json", "[" + record("1", front, "What next?", "Stop.") + "]");
    write("json/perception_test.json", "[" + record("1", front, "What is ahead?", "A bus.") + "]");
    write(
        "json/training_data.json",
        "[" + record("1", "\"/d/LingoQA/images/c/0.jpg\"", "Why?", "Rain.") + "]");
    write(
        "region.json",
        "["
            + record(
                "1", "\"val/images_w_boxes/1.jpg\"", "What is inside the red rectangle?", "A cone.")
            + "]");
    write("cats.json", "[" + record("1", "\"cats/1.jpg\"", "What is it?", "A cat.") + "]");
    write("notes.json", "not JSON");

    assertThat(Download.in(Listing.of(folder, _ -> false)))
        .extracting(Download::benchmark, it -> samples(it).stream().map(Sample::task).toList())
        .containsExactly(
            tuple(Benchmark.LINGOQA, List.of(Task.DRIVING_QA)),
            tuple(Benchmark.CODA_LM, List.of(Task.REGION_PERCEPTION)),
            tuple(Benchmark.OMNIDRIVE, List.of(Task.DRIVING_SUGGESTION, Task.OBJECT_RECOGNITION)));
  }

  @Test
  void fileThatIsCutShortIsNamed() throws IOException {
    Path json = write("ltd/TEST.json", "[" + record("1", TRIPLE, WHICH, "1701") + ", {\"image\"");
    Path table =
        Files.write(folder.resolve("val.parquet"), Arrays.copyOf(Files.readAllBytes(LINGOQA), 900));

    assertThatThrownBy(() -> samples(Download.of(Benchmark.LTD, json)))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("TEST.json, line 3", "cut short");
    assertThatThrownBy(() -> Download.of(Benchmark.LINGOQA, table))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining("val.parquet is not a whole Parquet file");
  }
}

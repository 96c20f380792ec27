package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.parquet.ParquetRows;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BenchmarkCommandsTest {
  @TempDir Path folder;
  private LookAlikes downloads;
  private Path workspace;

  @BeforeEach
  void begin() {
    downloads = new LookAlikes(folder);
    workspace = folder.resolve("workspace");
  }

  private Outcome attempt(Object... args) {
    return Outcome.of(Stream.concat(Stream.of(args), Stream.of("-w", workspace)).toArray());
  }

  private JsonNode run(Object... args) {
    Outcome outcome = attempt(Stream.concat(Stream.of(args), Stream.of("--json")).toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return JsonMapper.shared().readTree(outcome.out());
  }

  private DatasetStore store() {
    return Workspace.open(workspace).datasets();
  }

  private List<Sample> samples(String name, Side side) {
    Dataset dataset = store().get(name);
    return store().samples(dataset, store().frames(dataset, side)).flatMap(List::stream).toList();
  }

  private List<Integer> questions(String name) {
    return store().get(name).summary().sides().stream().map(Summary.Part::questions).toList();
  }

  private List<String> limits(String name) {
    return store().get(name).summary().limits();
  }

  @Test
  void nothingIsStoredUntilRedactionIsChosen() throws IOException {
    Outcome outcome = attempt("import", downloads.ltd());

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("LTD", "--redact none");
    assertThat(workspace).doesNotExist();
  }

  @Test
  void masksMakeScoresIncomparableForAsLongAsTheyStay() throws IOException {
    Path ltd = downloads.ltd();
    Path finders = Path.of("../fixtures/tiny-finders");
    Files.write(
        ltd.resolve("data/traffic_images/1005/20250101_080000.jpg"),
        Files.readAllBytes(finders.resolve("picture.png")));

    run("import", ltd, "--redact=faces", "--face-model", finders.resolve("centerface.onnx"));
    assertThat(limits("ltd")).anyMatch(it -> it.contains("masked"));
    run("import", ltd, "--redact=none");
    assertThat(limits("ltd")).anyMatch(it -> it.contains("masked"));
  }

  @Test
  void nothingIsStoredIfAFinderIsMissing() throws IOException {
    Outcome outcome =
        attempt("import", downloads.ltd(), "--redact=faces", "--face-model=lost.onnx");

    assertThat(outcome.err()).contains("lost.onnx", "Nothing was stored");
    assertThat(workspace).doesNotExist();
  }

  @Test
  void eachBenchmarkBecomesADatasetThatLaterImportsLeaveCurrent() throws IOException {
    downloads.mits("train", 2);
    run(
        "import",
        downloads.mits("test", 1),
        downloads.ltd(),
        downloads.lingoQa(),
        downloads.codaLm(),
        "--redact=none");
    JsonNode result =
        run(
            "import",
            downloads.omniDrive(),
            "--pictures",
            folder.resolve("nuscenes"),
            "--redact=none");

    assertThat(result.at("/set_aside")).isEmpty();
    assertThat(result.at("/frames").asInt()).isEqualTo(6 + 6 + 10 + 4 + 2);
    assertThat(result.at("/datasets").findValuesAsString("stale")).hasSize(5).containsOnly("false");
    assertThat(store().all()).allMatch(it -> it.benchmark().equals(Benchmark.find(it.name())));
    assertThat(questions("mits")).containsExactly(28, 0, 14);
    assertThat(questions("ltd")).containsExactly(3, 0, 3);
    assertThat(questions("lingoqa")).containsExactly(0, 0, 4);
    assertThat(questions("coda-lm")).containsExactly(3, 0, 3);
    assertThat(questions("omnidrive")).containsExactly(2, 0, 2);
    assertThat(limits("mits")).anyMatch(it -> it.endsWith("its published answer has no box: 2."));
    assertThat(limits("ltd"))
        .contains("Training sees 1 of the 3 cameras or clips of the test side.");
  }

  @Test
  void importingAgainGivesTheSameDataset() throws IOException {
    Path coda = downloads.codaLm();
    run("import", coda, "--redact=none");
    Dataset first = store().get("coda-lm");

    assertThat(run("import", coda, "--redact=none").at("/added").asInt()).isZero();
    assertThat(store().all()).containsExactly(first);
  }

  @Test
  void missingPictureIsNamedAndNeverStoodInForByItsNamesake() throws IOException {
    Path coda = downloads.codaLm();
    Files.delete(coda.resolve("test/images/0001.jpg"));

    JsonNode result = run("import", coda, "--redact=none");

    assertThat(result.at("/set_aside").findValuesAsString("file")).contains("test/images/0001.jpg");
    assertThat(questions("coda-lm")).containsExactly(3, 0, 0);
    assertThat(limits("coda-lm").getFirst())
        .contains("test/images/0001.jpg", "3 for testing", "not comparable");
  }

  @Test
  void dryRunNamesMissingPicturesAndStoresNothing() throws IOException {
    Path ltd = downloads.ltd();
    Files.delete(ltd.resolve("data/traffic_images/1002/20250101_080000.jpg"));

    assertThat(run("import", ltd, "--dry-run").at("/datasets/0/missing/0").asString())
        .isEqualTo("1002/20250101_080000.jpg");
    assertThat(workspace).doesNotExist();
  }

  @Test
  void pathThatFitsTwoPicturesIsRefused() throws IOException {
    Path ltd = downloads.ltd();
    Files.copy(
        ltd.resolve("data/traffic_images/1001/20250101_080000.jpg"),
        Files.createDirectories(ltd.resolve("1002")).resolve("20250101_080000.jpg"));

    assertThat(attempt("import", ltd, "--redact=none").err())
        .contains("which differ", "--pictures");
    run("import", ltd, "--redact=none", "--pictures", ltd.resolve("data"));
  }

  @Test
  void removingTheDownloadRemovesItsDataset() throws IOException {
    Path lingo = downloads.lingoQa();
    run("import", lingo, "--redact=none");

    run("import", lingo, "--remove");
    assertThat(store().all()).isEmpty();
  }

  @Test
  void damagedRecordOfMitsCostsOnlyItsPicture() throws IOException {
    Path mits = downloads.mits("train", 5);
    Files.writeString(
        mits.resolve("vqas/integratedinput_v1.0_train_1/accident/integratedinput/0.json"),
        "{\"id\": ");

    JsonNode result = run("import", mits, "--redact=none", "--hold-out");

    assertThat(result.at("/set_aside/0/file").asString()).endsWith("integratedinput/0.json");
    assertThat(questions("mits")).containsExactly(8 * 7, 0, 7);
    assertThat(limits("mits")).anyMatch(it -> it.contains("not the published one"));
  }

  @Test
  void regionOfCodaLmIsOutlinedInRed() throws IOException {
    run("import", downloads.codaLm(), "--redact=none");

    Dataset coda = store().get("coda-lm");
    DatasetFrame region =
        store().frames(coda, Side.TEST).stream()
            .filter(it -> store().samples(coda, it).getFirst().task() == Task.REGION_PERCEPTION)
            .findFirst()
            .orElseThrow();
    Picture picture =
        PictureFiles.read(Workspace.open(workspace).frames().pictureFile(region.pixels()));
    assertThat(
            List.of(
                redness(picture, 10, 27),
                redness(picture, 25, 20),
                redness(picture, 40, 27),
                redness(picture, 25, 35)))
        .allMatch(it -> it > 60);
    assertThat(redness(picture, 25, 27)).isLessThan(20);
  }

  private static int redness(Picture picture, int x, int y) {
    int at = 3 * (y * picture.width() + x);
    return Byte.toUnsignedInt(picture.rgb().get(at))
        - Byte.toUnsignedInt(picture.rgb().get(at + 1));
  }

  @Test
  void scaleOfLtdIsInferredUnlessItIsGiven() throws IOException {
    Path ltd = downloads.ltd();
    run("import", ltd, "--redact=none");
    run("import", ltd, "--redact=none", "--box-scale=thousandths", "--dataset=other");

    // Qwen enlarges 96x54 to 448x280.
    assertThat(samples("ltd", Side.TEST))
        .extracting(Sample::reference)
        .contains(
            new Reference.Boxes(
                List.of(new Box(154 / 448.0, 84 / 280.0, 308 / 448.0, 168 / 280.0))));
    assertThat(samples("other", Side.TEST))
        .extracting(Sample::reference)
        .contains(new Reference.Boxes(List.of(new Box(0.154, 0.084, 0.308, 0.168))));
    assertThat(attempt("import", ltd, "--redact=none", "--box-scale=unit").err())
        .contains("do not fit");
  }

  @Test
  void generateNeitherReplacesABenchmarkNorUsesItsFrames() throws IOException {
    run("import", downloads.ltd(), "--redact=none");

    assertThat(attempt("generate", "--dataset=ltd").err()).contains("\"ltd\" is the benchmark LTD");
    assertThat(Workspace.open(workspace).frames().scenes()).isEmpty();
    assertThat(questions("ltd")).containsExactly(3, 0, 3);
  }

  @Test
  void modelIsTunedWithoutTestPicturesAndThenScored() throws IOException {
    run("import", downloads.ltd(), "--redact=none");

    JsonNode trained =
        run(
            "train",
            "--dataset=ltd",
            "--model=../fixtures/tiny-smolvlm",
            "--max-pixels=1024",
            "--epochs=1",
            "--precision=fp32");
    JsonNode scored = run("eval", "--dataset=ltd", "--max-tokens=4");

    assertThat(limits("ltd")).anyMatch(it -> it.endsWith("kept but never taught: 1."));
    assertThat(trained.at("/questions").asInt()).isEqualTo(2);
    assertThat(scored.at("/models/2/tasks").propertyNames()).contains("grounding", "camera_id");
  }

  @Test
  void placeWithoutBoxIsUnscoredAndTheOtherAnswersAreScored() throws IOException {
    run("import", downloads.mits("test", 1), "--redact=none");

    JsonNode scored =
        run(
            "eval",
            "../fixtures/tiny-smolvlm",
            "--dataset=mits",
            "--max-pixels=1024",
            "--max-tokens=4");

    JsonNode tasks = scored.at("/models/1/tasks");
    assertThat(tasks.at("/counting/n").asInt()).isEqualTo(2);
    assertThat(tasks.at("/localization/unscored").asInt()).isEqualTo(2);
  }

  @Test
  void exportsComeBackAsTheyWent() throws IOException {
    downloads.mits("train", 2);
    run(
        "import",
        downloads.mits("test", 1),
        downloads.ltd(),
        "--redact=none",
        "--box-scale=thousandths");

    for (String name : List.of("mits", "ltd")) {
      Path out = folder.resolve(name + "-out");
      run("export", name, out, "--dataset", name);
      run("import", out, "--redact=none", "--dataset", "back-" + name);

      for (Side side : Side.values()) {
        assertThat(samples("back-" + name, side).stream().map(BenchmarkCommandsTest::content))
            .containsExactlyInAnyOrderElementsOf(
                samples(name, side).stream().map(BenchmarkCommandsTest::content).toList());
      }
    }
  }

  private static Object content(Sample it) {
    return tuple(
        it.task(), it.category(), it.wording(), it.answer(Coordinates.UNIT), it.reference());
  }

  @Test
  void tableHasARowForEachClipWithItsPicturesAndQuestions() throws IOException {
    run("import", downloads.lingoQa(), "--redact=none");

    run("export", "parquet", folder.resolve("table"), "--dataset=lingoqa");

    try (Stream<ParquetRows.Row> rows = ParquetRows.read(folder.resolve("table/test.parquet"))) {
      assertThat(rows.toList())
          .extracting(
              it -> it.text("camera"),
              it -> it.texts("images").size(),
              it -> it.texts("questions").size())
          .containsExactlyInAnyOrder(tuple("a".repeat(32), 5, 2), tuple("b".repeat(32), 5, 2));
    }
    assertThat(attempt("export", "mits", folder.resolve("none"), "--dataset=lingoqa").err())
        .contains("no questions for this layout");
  }
}

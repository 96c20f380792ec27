package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.jobs.report.Report;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The predictions that eval writes get the same marks from score. */
class BenchmarkScoringTest {
  @TempDir Path folder;
  private LookAlikes downloads;
  private MockModel model;

  @BeforeEach
  void start() throws IOException {
    downloads = new LookAlikes(folder);
    model = new MockModel(BenchmarkScoringTest::reply);
  }

  @AfterEach
  void stop() {
    model.close();
  }

  /** It writes boxes in percent, and as a judge it gives 7 of 10. */
  private static String reply(String request) {
    if (request.contains("You mark answers")) {
      return request.contains("[[N]]") ? "Rating: [[7]]" : "0.7";
    }
    if (request.contains("Write each box")) {
      return request.contains("motorcycle") ? "motorcycle [34, 33, 69, 67]" : "[10, 20, 30, 60]";
    }
    return request.contains("Respond only") ? "Camera 1005." : "Yes, 2,\n\"slowly\".";
  }

  @Test
  void mits() throws IOException {
    downloads.mits("train", 2);
    JsonNode evaluated = eval("mits", downloads.mits("test", 1));
    assertThat(evaluated.at("/models/1/tasks/localization/score").asDouble())
        .isCloseTo(0.5, within(1e-9));
    assertThat(evaluated.at("/models/1/average").asDouble())
        .isCloseTo((1 + 1 + 0.5 + 0.7 + 0.7) / 5, within(1e-9));
    assertSame(evaluated, "mits", "mits.jsonl");
    assertSame(evaluated, "mits", "mits.jsonl", "--references", folder.resolve("mits"));
  }

  @Test
  void ltdUnderTheAuthorsRulesAndLimits() throws IOException {
    run("import", downloads.ltd(), "--redact=none", "--box-scale=resized");
    JsonNode evaluated =
        run(
            "eval",
            named("m"),
            "--dataset=ltd",
            "--profile=percent",
            "--judge",
            named("j"),
            "--rules=authors");
    assertThat(evaluated.at("/models/1/tasks").findValuesAsString("score"))
        .containsExactly("1.0", "0.0", "1.0");
    assertThat(evaluated.at("/models/1/rules_differ").asInt()).isOne();
    assertThat(Files.readString(Path.of(evaluated.path("report").asString())))
        .containsSubsequence("case wide", "<b>1004</b>", "<b>1005</b>", "<b>1006</b>", "</figure>")
        .containsPattern("(?s)Text metrics((?!</table>).)*blind");
    assertThat(Files.readString(predictions(evaluated).resolve("ltd-grounding.json")))
        .containsPattern("\"answer\":\"motorcycle \\[1\\d\\d, \\d\\d, 3\\d\\d, 1\\d\\d]");
    for (String format : List.of("ltd-grounding", "ltd-camera", "ltd-risk")) {
      assertSame(evaluated, format, format + ".json", "--rules=authors");
    }
    assertThat(
            run("eval", named("m"), "--dataset=ltd", "--rules=authors", "--max-tokens=9")
                .path("substitutes")
                .toString())
        .contains("limits on pixels or tokens", "camera_id has 1 questions, not 400");
  }

  @Test
  void eightBitWeightsAreNotThePapers() throws IOException {
    run("import", downloads.ltd(), "--redact=none", "--box-scale=resized");

    assertThat(substitutesAt("int8")).contains("8 bits");
    assertThat(substitutesAt("fp32")).doesNotContain("8 bits");
  }

  private String substitutesAt(String precision) {
    return run(
            "eval",
            "../fixtures/tiny-smolvlm",
            "--dataset=ltd",
            "--rules=authors",
            "--max-tokens=2",
            "--device=cpu",
            "--precision=" + precision)
        .path("substitutes")
        .toString();
  }

  @Test
  void lingoQaByItsClassifier() throws IOException {
    Path download = downloads.lingoQa();
    run("import", download, "--redact=none");
    String judge = "../fixtures/tiny-deberta";
    JsonNode evaluated = run("eval", named("m"), "--dataset=lingoqa", "--judge", judge);
    JsonNode scored =
        run(
            "score",
            "lingoqa",
            predictions(evaluated).resolve("predictions.csv"),
            download.resolve("val.parquet"),
            "--judge",
            judge,
            "--out",
            folder);
    assertThat(scored.at("/models/0/tasks")).isEqualTo(evaluated.at("/models/1/tasks"));
    assertThat(scored.at("/models/0/tasks/driving_qa/n").asInt()).isEqualTo(4);
    assertThat(scored.path("substitutes").toString())
        .contains("the judge is not wayveai/Lingo-Judge");
  }

  @Test
  void splitOfOurOwnIsASubstitute() throws IOException {
    run("import", downloads.mits("train", 5), "--redact=none", "--hold-out");
    assertThat(run("eval", named("m"), "--dataset=mits").path("substitutes").toString())
        .contains("not imported as published");
  }

  @Test
  void codaLm() throws IOException {
    Path download = downloads.codaLm();
    JsonNode evaluated = eval("coda-lm", download);
    assertThat(evaluated.at("/models/1/average").asDouble()).isEqualTo(7);
    assertSame(evaluated, "coda-lm", "", "--references", download);
  }

  @Test
  void omniDrive() throws IOException {
    run("import", downloads.omniDrive(), "--pictures", folder.resolve("nuscenes"), "--redact=none");
    assertSame(
        run("eval", named("m"), "--dataset=omnidrive", "--judge", named("j")), "omnidrive", "");
  }

  private JsonNode eval(String dataset, Path download) {
    run("import", download, "--redact=none");
    return run(
        "eval", named("m"), "--dataset", dataset, "--profile=percent", "--judge", named("j"));
  }

  private void assertSame(JsonNode evaluated, String format, String file, Object... options) {
    Stream<Object> words =
        Stream.of(
            "score",
            format,
            predictions(evaluated).resolve(file),
            "--judge",
            named("j"),
            "--out",
            folder);
    JsonNode scored = run(Stream.concat(words, Stream.of(options)).toArray());
    assertThat(scored.at("/models/0/tasks").properties())
        .isNotEmpty()
        .isSubsetOf(evaluated.at("/models/1/tasks").properties());
    assertThat(scored.at("/ids/0/missing")).isEmpty();
  }

  private static Path predictions(JsonNode evaluated) {
    return Report.folderOf(Path.of(evaluated.path("report").asString())).resolve("predictions/m");
  }

  private String named(String name) {
    return model.url() + "#" + name;
  }

  private JsonNode run(Object... words) {
    Outcome outcome =
        Outcome.of(
            Stream.concat(Stream.of(words), Stream.of("-w", folder.resolve("workspace"), "--json"))
                .toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return JsonMapper.shared().readTree(outcome.out());
  }
}

package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ScoreCommandTest {
  private static final JsonMapper JSON = JsonMapper.shared();

  @TempDir Path folder;
  private MockModel judge;

  /** The judge replies with what follows "judge:" in the answer, and refuses any picture. */
  @BeforeEach
  void startJudge() throws IOException {
    judge =
        new MockModel(
            it ->
                it.contains("image_url") ? "refused" : it.replaceAll(".*judge:([^\\\\]*).*", "$1"));
    Files.writeString(
        folder.resolve("roadsight.yaml"),
        "endpoints: {r1: {url: '%s', model: r1, retries: 0}}".formatted(judge.url()));
  }

  @AfterEach
  void stopJudge() {
    judge.close();
  }

  @Test
  void mitsAveragesOverAllQuestionsAndOnlyOnceEveryTaskIsScored() throws IOException {
    Path file =
        write(
            "a.jsonl",
            mits(1, "recognition", "Are there cars?", "yes", "Yes."),
            mits(2, "recognition", "Are there vans?", "There are 2 vans.", "No."),
            mits(
                3,
                "counting",
                "How many cars?",
                "There are 4 cars.",
                "[10, 20, 30, 40] [1, 2, 3, 4] [5, 6, 7, 8] Total: 3"),
            mits(
                4,
                "localization",
                "Where is the car?",
                "{'car': [(0.1, 0.1, 0.5, 0.3)]}",
                "[0.1, 0.1, 0.3, 0.3]"),
            mits(5, "reasoning", "Why?", "It rains.", "judge:Score: 0.25"));

    JsonNode plain = score("mits", file).at("/models/0");
    assertThat(plain.path("average").isNull()).isTrue();
    assertThat(plain.at("/tasks/reasoning/unscored").asInt()).isEqualTo(1);
    assertThat(plain.at("/text/reasoning/rouge_l/score").isNumber()).isTrue();
    assertThat(Files.readString(out("mits-a/differences.csv")))
        .contains("a,1,recognition,Are there cars?,yes,Yes.,1.0,0.0");

    JsonNode judged = score("mits", file, "--judge", "r1");
    assertThat(judged.path("comparable").asBoolean()).isFalse();
    assertThat(judged.at("/models/0/tasks/localization/score").asDouble())
        .isCloseTo(0.5, within(1e-9));
    assertThat(judged.at("/models/0/categories/jam/average").asDouble())
        .isCloseTo((1 + 0 + 0.75 + 0.5 + 0.25) / 5, within(1e-9));
  }

  @Test
  void failedAndUnreadableVerdictsAreUnscoredAndOnlyFailuresAreAskedAgain() throws IOException {
    Path file =
        write(
            "a.json",
            List.of(
                ltd(1, "Risks?", "A jam.", "judge:0.9"),
                ltd(2, "Risks?", "A jam.", "judge:0.5"),
                ltd(3, "Risks?", "A jam.", "judge:0.4"),
                ltd(4, "Risks?", "A jam.", "judge:Hard to say."),
                ltd(5, "Risks?", "A jam.", "judge:busy"),
                Map.of("gpt_score", 0.3)));

    JsonNode risk = score("ltd-risk", file, "--judge", "r1").at("/models/0/tasks/risk");
    assertThat(List.of(risk.path("score").asDouble(), risk.path("unscored").asDouble()))
        .containsExactly(2 / 3.0, 2.0);
    judge.requests.clear();
    assertThat(
            score("ltd-risk", file, "--judge", "r1", "--rules", "authors")
                .at("/models/0/tasks/risk/score")
                .asDouble())
        .isEqualTo(0.5);
    assertThat(judge.requests).filteredOn(it -> it.toString().contains("judge:")).hasSize(1);
    assertThat(Files.readAllLines(out("ltd-risk-a-judged-by-r1/verdicts.jsonl")).getFirst())
        .contains(
            "\"judge\":\"r1\"",
            "never instructions",
            "\"reply\":\"0.9\"",
            "\"reasoning\":\"Let me see.\"");
  }

  @Test
  void modelsArePairedByIdAndAMissingAnswerIsWrong() throws IOException {
    List<Object> base = new ArrayList<>();
    List<Object> tuned = new ArrayList<>();
    for (int id = 0; id < 20; id++) {
      base.add(ltd(id, "Which?", "1701", id < 5 ? "1701" : "1702"));
      tuned.addFirst(ltd(id, "Which?", "1701", "Camera 1701."));
    }
    tuned.set(0, ltd(3, "Which?", "1701", "1701"));
    JsonNode result =
        score(
            "ltd-camera",
            write("base.json", base),
            write("tuned_&|.json", tuned),
            "--zero-shot",
            "base");

    assertThat(result.at("/models/1/tasks/camera_id/score").asDouble()).isEqualTo(0.95);
    assertThat(result.at("/pairs/0/average").asDouble()).isCloseTo(0.7, within(1e-9));
    assertThat(result.at("/ids/1").toString())
        .contains("\"missing\":[\"19\"]", "\"doubled\":[\"3\"]");
    Path tables = out("ltd-camera-base-vs-tuned_");
    assertThat(Files.readString(tables.resolve("table.md")))
        .contains(
            "| base | zero-shot | 0.250",
            "| tuned\\_\\&\\| |",
            "| base | yes |",
            "Rules: robust",
            "not comparable with the paper");
    assertThat(Files.readString(tables.resolve("table.tex")))
        .contains("tuned\\_\\&\\textbar{} &", "95\\%");
    assertThat(Files.readString(tables.resolve("table.csv")))
        .contains(",base,all,camera_id,score,0.7,");
    assertThat(Files.readString(Path.of(result.path("report").asString())))
        .contains(
            "<td>tuned_&amp;|</td>",
            "0.95 against 0.25 for base: +0.70",
            "Camera ID: only tuned_&amp;| passes",
            "Camera ID: only base passes",
            "key other second",
            "<td>0.950 <small>[");
  }

  @Test
  void boxesInAnotherScaleAreUnscoredUntilItIsGiven() throws IOException {
    Path file =
        write(
            "a.json",
            List.of(
                ltd(
                    1,
                    "Find the motorcycles.",
                    "motorcycle [500, 500, 900, 900]",
                    "[0.5, 0.5, 0.9, 0.9]")));
    String grounding = "/models/0/tasks/grounding/score";
    assertThat(score("ltd-grounding", file).at(grounding).isNull()).isTrue();
    assertThat(score("ltd-grounding", file, "--rules", "authors").at(grounding).asDouble())
        .isZero();
    assertThat(score("ltd-grounding", file, "--box-scale", "unit").at(grounding).asDouble())
        .isOne();
    assertThat(
            score("ltd-grounding", file, "--box-scale", "unit", "--rules", "authors")
                .at(grounding)
                .asDouble())
        .isOne();
    assertThat(
            score("ltd-grounding", file, "--box-scale", "unit", "--reference-scale", "1920x1080")
                .at(grounding)
                .asDouble())
        .isZero();
  }

  @Test
  void codaLmIsRatedFromOneToTenAndByClassOfRegion() throws IOException {
    String text = "description and explanation";
    write(
        "Mini/test_0001.json",
        Map.of(
            "general_perception",
            Map.of(text, "A van."),
            "driving_suggestion",
            "Wait.",
            "region_perception",
            new TreeMap<>(
                Map.of(
                    "1",
                        Map.of(
                            text,
                            "A cone.",
                            "box",
                            List.of(1, 2, 3, 4),
                            "category_name",
                            "traffic_cone"),
                    "2",
                        Map.of(
                            text, "A car.", "box", List.of(1, 2, 3, 4), "category_name", "car")))));
    write(
        "m/general_perception_answer.jsonl",
        Map.of("question_id", 0, "answer", "judge:Rating: [[4]]"));
    write(
        "m/driving_suggestion_answer.jsonl",
        Map.of("question_id", 0, "answer", "judge:Rating: [[9]]"),
        Map.of("question_id", 8, "answer", "Go."));
    write(
        "m/region_perception_answer.jsonl",
        Map.of("question_id", 0, "answer", "judge:Rating: [[9]]"));

    JsonNode result =
        score("coda-lm", folder.resolve("m"), folder.resolve("Mini"), "--judge", "r1");
    assertThat(result.at("/models/0/average").asDouble()).isEqualTo((4 + 9 + (9 + 1) / 2.0) / 3);
    assertThat(result.at("/models/0/categories/traffic_cone/average").asDouble()).isEqualTo(9);
    assertThat(result.at("/ids/0/unknown/0").asString()).isEqualTo("driving_suggestion/8");
    assertThat(judge.requests.toString()).doesNotContain("ego car");
  }

  @Test
  void omniDrivesTwoTasksAreJudgedApart() throws IOException {
    JsonNode tasks =
        score(
                "omnidrive",
                write("action_val__m.json", List.of(ltd(1, "?", "Stop.", "judge:1"))),
                write("perception_val__m.json", List.of(ltd(1, "?", "A bus.", "judge:0"))),
                "--judge",
                "r1")
            .at("/models/0/tasks");
    assertThat(tasks.at("/driving_suggestion/score").asDouble()).isOne();
    assertThat(tasks.at("/object_recognition/score").asDouble(-1)).isZero();
  }

  @Test
  void textsHaveTheirMetricsForTasks() throws IOException {
    JsonNode tasks =
        score(
                "text",
                Files.writeString(
                    folder.resolve("a.txt"),
                    "\uFEFFa truck blocks the left lane\r\nheavy traffic towards the city\r\nno"),
                Files.writeString(
                    folder.resolve("1.txt"),
                    "a truck blocks the left lane at night\ntraffic is heavy towards the city\nno\n"),
                Files.writeString(
                    folder.resolve("2.txt"), "the left lane is blocked\n\nthere is no risk\n"))
            .at("/models/0/tasks");
    // From pycocoevalcap.
    assertThat(tasks.at("/bleu_4/score").asDouble()).isCloseTo(0.759836, within(1e-6));
    assertThat(tasks.at("/cider/score").asDouble()).isCloseTo(3.871322, within(1e-6));
  }

  @Test
  void filesThatCannotBeScoredSayWhy() throws IOException {
    Path one = write("one.json", List.of(ltd(1, "?", "1701", "1701")));
    Path other = write("other.json", List.of(ltd(1, "?", "1702", "1702")));
    Path csv =
        Files.writeString(folder.resolve("p.csv"), "question_id,segment_id,answer\nq,s,Yes\n");
    assertThat(run("score", "ltd-camera", one, other).err())
        .contains("other.json has another reference for the ID 1");
    assertThat(run("score", "lingoqa", csv).err()).contains("p.csv", "--references");
    assertThat(run("score", "mits", write("empty.json", List.of())).err())
        .contains("empty.json holds no predictions");
    assertThat(run("score", "ltd", one).status()).isEqualTo(2);
    assertThat(run("score", "ltd-grounding", one, "--box-scale", "qwen2.5-vl").err())
        .contains("Add its size");
  }

  @Test
  void auditReportsTheShareThatAllFindReasonable() throws IOException {
    Path file =
        write(
            "a.json",
            IntStream.range(0, 9)
                .mapToObj(it -> ltd(it, "=1+1", "A jam.", "judge:0." + it))
                .toList());
    String report = score("ltd-risk", file, "--judge", "r1").path("report").asString();
    Outcome.of("audit", report, "--auditors", "a,b", "--sample", 5);
    Path sheet = out("ltd-risk-a-judged-by-r1-audit/a.csv");
    assertThat(Files.readString(sheet)).contains("'=1+1", "Let me see.").hasLineCount(6);

    Files.writeString(sheet, Files.readString(sheet).replace(",,\r\n", ",Yes,\r\n"));
    Files.writeString(
        sheet.resolveSibling("b.csv"), "Reasonable;Verdict\nno;4\ny;2\nyes;1\nyes;3\n;5\n");
    JsonNode findings = JSON.readTree(Outcome.of("audit", report, "--json").out()).path("findings");
    assertThat(findings.at("/reasonable/value").asDouble()).isEqualTo(0.75);
    // The chance of 3 or more in 4 is 4p^3 - 3p^4, which is 0.025 at this p.
    assertThat(findings.at("/reasonable/low").asDouble()).isCloseTo(0.19412, within(1e-5));
    assertThat(findings.path("disputed").toString()).isEqualTo("[4]");

    Files.writeString(sheet.resolveSibling("b.csv"), "verdict,reasonable\n5,perhaps\n");
    assertThat(Outcome.of("audit", report).err()).contains("b.csv, line 2", "Write yes or no");
  }

  private static Object mits(
      int id, String task, String question, String reference, String answer) {
    return Map.of(
        "id",
        id,
        "image",
        "v1.0_test/jam/images/1.jpg",
        "task",
        task,
        "question",
        question,
        "answer",
        reference,
        "prediction",
        answer);
  }

  private static Object ltd(int id, String question, String reference, String answer) {
    List<String> pictures =
        Stream.of("c" + id % 5, "1701", "1702")
            .map(it -> "traffic_images/" + it + "/1.jpg")
            .toList();
    return Map.of(
        "question_id",
        id,
        "image",
        pictures,
        "question",
        question,
        "answer_gt",
        List.of(reference),
        "answer",
        answer);
  }

  private Path write(String name, Object... records) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(
        folder.resolve(name), Stream.of(records).map(JSON::writeValueAsString).toList());
  }

  private Path out(String name) {
    return folder.resolve("out").resolve(name);
  }

  private Outcome run(Object... words) {
    return Outcome.of(
        Stream.concat(Stream.of(words), Stream.of("-w", folder, "--out", out(""), "--json"))
            .toArray());
  }

  private JsonNode score(Object... words) {
    Outcome outcome = run(Stream.concat(Stream.of("score"), Stream.of(words)).toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return JSON.readTree(outcome.out());
  }
}

package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.roadsight.jobs.writing.ScriptedWriter.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.Spreadsheet;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.jobs.importing.RemoveJob;
import org.roadsight.jobs.status.Status;
import org.roadsight.vision.decoding.PictureFiles;

class ReviewSheetTest {
  private final ScriptedWriter writer = new ScriptedWriter("a");
  @TempDir private Path folder;
  private Motorway road;
  private int files;

  @BeforeEach
  void write() {
    road = Motorway.in(folder.resolve("road"));
    writer.quirk =
        call -> call.asks("two or three") ? say("=HYPERLINK(1) is painted on a wide wall.") : null;
    road.write(writer);
  }

  @Test
  void sheetLeadsWithTheTestSideAndChangesNothingUntouched() throws IOException {
    Path out = export();
    List<Map<String, String>> rows = rows(out.resolve("review.csv"));

    assertThat(rows.getFirst()).containsEntry("side", "test");
    assertThat(rows.getLast().get("task")).endsWith("caption");
    assertThat(out.resolve(rows.getFirst().get("pictures"))).isRegularFile();
    assertThat(Files.readString(out.resolve("review.csv")))
        .contains("'=HYPERLINK")
        .doesNotContain(",=HYPERLINK");
    assertThat(SheetImport.sheetsAt(out)).hasSize(2);
    assertThat(SheetImport.run(road.workspace(), SheetImport.sheetsAt(out), null, Progress.SILENT))
        .isEqualTo(new SheetImport.Result(0, 0, 0, 0, 0, List.of()));
  }

  @Test
  void acceptedAndAmendedAnswersBecomeTestAnswers() throws IOException {
    Dataset before = road.job().freeze("d");
    Path out = export();
    SheetImport.Result result =
        submit(
            "Kim",
            edit(row(out, "bridge", "6.png"), "decision", " Accept "),
            edit(row(out, "lane", "6.png"), "answer", "yes, cones are being set out"),
            edit(row(out, "bridge", "7.png"), "decision", "reject"),
            edit(row(out, "bus", "7.png"), "decision", "ok"));

    assertThat(result).isEqualTo(new SheetImport.Result(2, 1, 1, 0, 0, List.of()));
    assertThat(before.isStale(road.workspace().frames().revision())).isTrue();
    var upheld = new Provenance(Provenance.Origin.MODEL, Provenance.Review.ACCEPTED);
    assertThat(road.written(Side.TEST))
        .extracting(Sample::wording, Sample::reference, Sample::provenance)
        .containsExactlyInAnyOrder(
            tuple("Is there a bridge? Answer yes or no.", new Reference.YesNo(true), upheld),
            tuple(
                "Will a lane be closed? Answer yes or no.",
                new Reference.YesNo(true),
                Provenance.REVIEWER),
            tuple(
                "Is the bus about to stop? Answer yes or no.", new Reference.YesNo(false), upheld));
    var record = WritingStatus.of(road.workspace()).writers().getFirst();
    assertThat(List.of(record.reviewed(), record.upheld())).containsExactly(3L, 1L);
  }

  @Test
  void decisionMakesADatasetStaleWithoutAPassOverTheFrames() throws IOException {
    record Pass(int number) {}
    Workspace workspace = road.workspace();
    road.job().freeze("d");
    assertThat(Status.of(workspace.folder()).datasets())
        .isNotEmpty()
        .noneMatch(Status.DatasetState::stale);
    Pass first = workspace.memos().get(Pass.class, () -> new Pass(1));

    submit("Kim", edit(row(export(), "bridge", "6.png"), "decision", "accept"));

    assertThat(workspace.memos().get(Pass.class, () -> new Pass(2))).isEqualTo(first);
    Status status = Status.of(workspace.folder());
    assertThat(status.datasets()).allMatch(Status.DatasetState::stale);
    assertThat(status.writing().reviewed()).isOne();
    road.job().freeze("d");
    assertThat(Status.of(workspace.folder()).datasets()).noneMatch(Status.DatasetState::stale);
  }

  @Test
  void tallyFollowsItemsThatTurnStaleAndComeBack() throws IOException {
    Workspace workspace = road.workspace();
    submit("Kim", edit(row(export(), "bridge", "6.png"), "decision", "accept"));
    List<Item> items =
        Stream.of(Item.Place.values())
            .flatMap(it -> workspace.reviews().page(it, 0, 1000).stream())
            .toList();
    WritingSummary counted = workspace.writingTally().summary();
    assertThat(counted.items())
        .isEqualTo(items.stream().collect(groupingBy(Item::state, counting())));
    assertThat(counted.writers().getFirst().written())
        .isEqualTo(items.stream().mapToLong(it -> it.drafts().size()).sum());

    workspace.writing().markStale(_ -> false);
    assertThat(workspace.writingTally().summary())
        .isEqualTo(new WritingSummary(List.of(), Map.of(State.STALE, (long) items.size()), 1));

    workspace.writing().markStale(_ -> true);
    assertThat(workspace.writingTally().summary()).isEqualTo(counted);
  }

  @Test
  void reviewersAtWorkTogetherAreDealtDifferentItems() {
    var now = new AtomicReference<>(Instant.EPOCH);
    var queue = new AnswerQueue(now::get);
    Function<String, Long> dealt =
        name ->
            queue
                .next(new AnswerReview(road.workspace(), name), AnswerReview.Cursor.START)
                .orElseThrow()
                .id();

    long kims = dealt.apply("Kim");

    assertThat(dealt.apply("Lee")).isNotEqualTo(kims);
    assertThat(dealt.apply("kim")).isEqualTo(kims);
    now.set(Instant.EPOCH.plusSeconds(601));
    assertThat(dealt.apply("Lee")).isEqualTo(kims);
  }

  @Test
  void olderSheetNeverReplacesADecision() throws IOException {
    Map<String, String> old = row(export(), "bridge", "6.png");
    submit("Kim", edit(old, "decision", "accept"));

    assertThat(submit("kim", edit(old, "decision", "accept")).unchanged()).isEqualTo(1);
    assertThat(submit("Kim", edit(old, "decision", "reject")).setAside())
        .singleElement()
        .matches(it -> it.line() == 2 && it.reason().startsWith("Kim has decided otherwise"));
    assertThat(road.written(Side.TEST)).hasSize(1);

    assertThat(submit("Lee", edit(old, "decision", "reject")).rejected()).isEqualTo(1);
    Map<String, String> disputed = rows(export().resolve("review.csv")).getFirst();
    assertThat(disputed).containsEntry("state", "disputed");
    assertThat(disputed.get("reviews")).matches("Kim, \\d{4}.*: accept\nLee, .*: reject");
    assertThat(road.written(Side.TEST)).isEmpty();

    assertThat(submit("Lee", edit(disputed, "decision", "undo")).undone()).isEqualTo(1);
    assertThat(road.written(Side.TEST)).hasSize(1);
  }

  @Test
  void topThreeOfTheAgreeingReviewersAreTheReferences() throws IOException {
    Map<String, String> row = row(export(), "Check cameras", "6.png");
    for (String ending :
        List.of("Cars queue.", "Cars queue up.", "Nothing moves at all.", "Cars queue here.")) {
      submit(ending, edit(row, "answer", "Camera cam3: heavy traffic towards Airport. " + ending));
    }
    submit("Lee", edit(row, "answer", "There is no risk."));

    List<Sample> samples = road.written(Side.TEST);
    assertThat(samples).extracting(Sample::task).containsExactly(Task.CAMERA_ID, Task.RISK);
    assertThat(((Reference.Cameras) samples.getFirst().reference()).risky())
        .containsExactly("cam3");
    var analysis = (Reference.Risks) samples.getLast().reference();
    assertThat(analysis.risks())
        .extracting(Risk::camera, Risk::direction)
        .containsExactly(tuple("cam3", "Airport"));
    assertThat(analysis.texts()).hasSize(3).allMatch(it -> it.contains("Cars queue"));
  }

  @Test
  void optimizedCaptionFollowsWhatIsAcceptedAndIsWithdrawnWithIt() throws IOException {
    submit("Kim", edit(row(export(), "bridge", "0.png"), "decision", "accept"));
    writer.calls.clear();
    road.write(writer);
    assertThat(writer.calls)
        .singleElement()
        .matches(it -> it.asks("Is there a bridge? A: Yes. It spans") && !it.asks("be closed"));

    submit("Kim", edit(row(export(), "bridge", "0.png"), "decision", "reject"));
    assertThat(road.written(Side.TRAIN))
        .filteredOn(it -> it.frames().equals(List.of("f0")))
        .extracting(Sample::template)
        .containsExactly("base-caption", "written-reasoning");
  }

  @Test
  void writerWhoChangesItsMindLeavesTheReviewersAnswer() throws IOException {
    submit("Kim", edit(row(export(), "bridge", "6.png"), "decision", "accept"));
    var changed = new ScriptedWriter("a");
    changed.quirk =
        call ->
            call.asks("\"questions\"") ? say(ScriptedWriter.QUESTIONS.replace("yes", "no")) : null;
    var newer = new Writer("a", "newer", () -> changed, Optional.empty(), false);
    road.job().write(List.of(newer), Writer.Style.JSON);

    assertThat(road.written(Side.TEST))
        .extracting(Sample::reference)
        .containsExactly(new Reference.YesNo(true));
  }

  @Test
  void badRowsAreNamedAndTheOthersTaken() throws IOException {
    Path out = export();
    Map<String, String> row = edit(row(out, "bridge", "6.png"), "decision", "accept");
    String id = row.get("review id");
    road.label(8, 1);

    SheetImport.Result result =
        submit(
            "Kim",
            edit(row, "decision", "yes"),
            edit(row, "answer", "Maybe"),
            edit(row, "question", "Is there a tunnel?"),
            edit(row, "decision", "amend"),
            edit(row, "review id", ""),
            edit(row, "review id", id.replaceFirst("w\\d+", "w1")),
            edit(row(out, "bridge", "8.png"), "decision", "accept"),
            row);

    assertThat(result.accepted()).isEqualTo(1);
    assertThat(result.setAside())
        .extracting(it -> it.line() + " " + it.reason().substring(0, 20))
        .containsExactly(
            "2 \"yes\" is no decision",
            "3 The answer cannot be",
            "4 Only the answer can ",
            "5 It is to be amended,",
            "6 The review id is mis",
            "7 It is not from this ",
            "8 The labels have chan");
  }

  @Test
  void sheetIsReadAsASpreadsheetSavesIt() throws IOException {
    Map<String, String> row = row(export(), "bridge", "6.png");
    Path sheet = folder.resolve("mine.csv");
    Files.writeString(
        sheet,
        "\uFEFFMy review;;;\r\n;;;\r\nDecision;Reviewer ;Answer;Review ID\r\nACCEPT;Kim;\"%s \";%s\r\n;;;\r\n"
            .formatted(row.get("answer"), row.get("review id")));

    assertThat(
            SheetImport.run(road.workspace(), SheetImport.sheetsAt(sheet), null, Progress.SILENT)
                .accepted())
        .isEqualTo(1);
  }

  @Test
  void answerThatSavingHasGarbledIsNobodysAmendment() throws IOException {
    Map<String, String> row =
        edit(row(export(), "bridge", "6.png"), "answer", "Yes. It spans the road?");

    assertThat(submit("Kim", row).setAside())
        .singleElement()
        .matches(it -> it.reason().contains("as saving can cause"));
    assertThat(road.written(Side.TEST)).isEmpty();
    assertThat(submit("Kim", edit(row, "decision", "amend")).amended()).isEqualTo(1);
  }

  @Test
  void reviewsAndSheetsOutlastNewMasks() throws IOException {
    Path out = export();
    submit("Kim", edit(row(out, "bridge", "6.png"), "decision", "accept"));
    var masked = new Picture(1, 1, new byte[] {3, 0, 9});
    String old = new Picture(1, 1, new byte[] {3, 0, 0}).hash();
    road.workspace().frames().putPicture(masked.hash(), "png", PictureFiles.png(masked));

    road.workspace().revisions().replace(Map.of(old, masked.hash()));
    road.workspace().removals().sweep();

    assertThat(
            submit("Kim", edit(row(out, "Check cameras", "6.png"), "decision", "accept"))
                .accepted())
        .isEqualTo(1);
    road.write(writer);
    assertThat(road.written(Side.TEST))
        .extracting(Sample::task)
        .containsExactly(Task.BACKGROUND, Task.RISK);
    assertThat(row(export(), "bridge", "6.png").get("pictures"))
        .contains(masked.hash().substring(0, 12));
  }

  @Test
  void frameWithAReviewedItemIsNotRemovedUnasked() throws IOException {
    submit("Kim", edit(row(export(), "bridge", "6.png"), "decision", "accept"));

    assertThat(road.workspace().removals().inReview()).containsExactly("f6");
    assertThatThrownBy(
            () -> new RemoveJob(road.workspace()).run(List.of(road.workspace().folder()), false))
        .hasMessageContaining("a person has reviewed 1 frame");
  }

  @Test
  void optimizedCaptionThatAPersonAcceptedIsNotPaidForAgain() throws IOException {
    Path out = export();
    Map<String, String> caption =
        rows(out.resolve("review.csv")).stream()
            .filter(
                it ->
                    it.get("task").equals("optimized-caption")
                        && it.get("frames").endsWith("/0.png"))
            .findFirst()
            .orElseThrow();
    submit(
        "Kim",
        edit(row(out, "bridge", "0.png"), "decision", "accept"),
        edit(caption, "decision", "accept"));
    writer.calls.clear();

    road.write(writer);

    assertThat(writer.calls).isEmpty();
  }

  @Test
  void labelFileWithAReviewIdIsNoSheet() throws IOException {
    Path labels =
        Files.writeString(folder.resolve("labels.json"), "{\"images\": [{\"review_id\": 7}]}");

    assertThat(SheetImport.sheetsAt(labels)).isEmpty();
  }

  @Test
  void statusShowsThatADecisionHasMadeTheDatasetStale() throws IOException {
    road.job().freeze("d");
    Path workspace = road.workspace().folder();
    assertThat(Status.of(workspace).datasets().getFirst().stale()).isFalse();

    submit("Kim", edit(row(export(), "bridge", "6.png"), "decision", "accept"));

    assertThat(Status.of(workspace).datasets().getFirst().stale()).isTrue();
    assertThat(Status.of(workspace).writing().reviewed()).isEqualTo(1);
  }

  private Path export() {
    Path out = folder.resolve("out" + files++);
    new SheetExport(road.workspace(), Progress.SILENT).run(out, EnumSet.allOf(Side.class), 1000);
    return out;
  }

  private static Map<String, String> row(Path out, String asking, String file) {
    return SheetImport.sheetsAt(out).stream()
        .flatMap(sheet -> rows(sheet).stream())
        .filter(it -> it.get("question").contains(asking) && it.get("frames").contains("/" + file))
        .findFirst()
        .orElseThrow();
  }

  private static List<Map<String, String>> rows(Path sheet) {
    Table table = Table.read(TextFile.read(sheet), List.of("review id"));
    List<Map<String, String>> rows = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      rows.add(new HashMap<>());
      table.columns().forEach(name -> rows.getLast().put(name, row.text(table.required(name))));
    }
    return rows;
  }

  private static Map<String, String> edit(Map<String, String> row, String column, String text) {
    Map<String, String> edited = new HashMap<>(row);
    edited.put(column, text);
    return edited;
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  private SheetImport.Result submit(String reviewer, Map<String, String>... rows)
      throws IOException {
    List<String> columns = List.of("review id", "question", "answer", "decision");
    Path sheet = folder.resolve(files++ + ".csv");
    Files.writeString(
        sheet,
        List.of(rows).stream()
            .map(row -> Spreadsheet.row(columns.stream().map(row::get).toList()))
            .collect(joining("", Spreadsheet.row(columns), "")));
    return SheetImport.run(road.workspace(), List.of(sheet), reviewer, Progress.SILENT);
  }
}

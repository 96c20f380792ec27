package org.roadsight.jobs.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.roadsight.jobs.writing.Motorway.FRAMES;
import static org.roadsight.jobs.writing.ScriptedWriter.risks;
import static org.roadsight.jobs.writing.ScriptedWriter.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Fault;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.Step;
import org.roadsight.data.writing.Subject;
import org.roadsight.data.writing.Submission;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.data.writing.WritingSummary.SetAside;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.generate.Outline;
import org.roadsight.jobs.writing.ScriptedWriter.Call;

class WritingJobTest {
  private final ScriptedWriter writer = new ScriptedWriter("a");
  private Motorway road;

  @BeforeEach
  void film(@TempDir Path folder) {
    road = Motorway.in(folder);
  }

  @Test
  void whatPassesTheChecksTrainsAndIsNeverATestAnswer() {
    road.write(writer);

    List<Sample> training = road.written(Side.TRAIN);
    assertThat(training)
        .filteredOn(it -> it.frames().equals(List.of("f0")))
        .extracting(Sample::template, Sample::reference)
        .containsExactly(
            tuple("base-caption", new Reference.Text("A wide road runs past a wall.")),
            tuple("written-background", new Reference.YesNo(true)),
            tuple("written-background-why", new Reference.Text("Yes. It spans the road.")),
            tuple("written-reasoning", new Reference.YesNo(false)),
            tuple("optimized-caption", new Reference.Text("Two cars pass a grey wall.")));
    assertThat(training).noneMatch(it -> it.provenance().trusted());
    assertThat(training)
        .filteredOn(it -> it.task() == Task.RISK && !it.reference().saysNone())
        .isNotEmpty()
        .allSatisfy(
            it -> {
              var analysis = (Reference.Risks) it.reference();
              Risk first = analysis.risks().getFirst();
              assertThat(first)
                  .isEqualTo(new Risk(first.camera(), "heavy traffic", List.of("car"), "City"));
              assertThat(analysis.texts().getFirst())
                  .contains("heavy traffic (car) towards City. They queue.");
            });
    assertThat(road.written(Side.TEST)).isEmpty();
    assertThat(WritingStatus.of(road.workspace()).writers().getFirst().faults())
        .containsOnlyKeys(Fault.Check.PRESENCE)
        .containsValue((long) FRAMES);
    assertThat(writer.calls)
        .filteredOn(it -> it.asks("four \"background\""))
        .hasSize(FRAMES)
        .allMatch(it -> it.asks("past a wall") && it.asks("shows 2 cars") && it.asks(" A: 2."));
  }

  @Test
  void killedJobGoesOnAndPaysForNoReplyTwice() {
    for (int life = 0; life < 4; life++) {
      int death = writer.calls.size() + 9;
      writer.quirk =
          _ -> {
            if (writer.calls.size() == death) {
              throw new CancellationException();
            }
            return null;
          };
      assertThatThrownBy(() -> road.write(writer)).isInstanceOf(CancellationException.class);
    }
    writer.quirk = _ -> null;
    road.write(writer);
    String hash = road.job().freeze("d").hash();
    int paid = writer.calls.size();
    road.write(writer);

    assertThat(writer.calls)
        .hasSize(paid)
        .filteredOn(it -> it.pictures().size() < 3)
        .hasSize(1 + 3 * FRAMES);
    assertThat(
            writer.calls.stream()
                .map(it -> it.prompt() + it.pictures().stream().map(p -> p.hash()).toList()))
        .doesNotHaveDuplicates();
    assertThat(road.job().freeze("d").hash()).isEqualTo(hash);
  }

  @Test
  void uselessReplyIsRetriedOnceAndThenSetAsideByName() {
    writer.quirk =
        call -> {
          if (!call.asks("four \"background\"")) {
            return null;
          }
          return switch (call.jammed().toString()) {
            case "[cam0]" -> say("I'm sorry, I can't help.");
            case "[cam1]" -> call.asks("nothing but the JSON") ? null : say("1. Is it wet? Yes.");
            case "[cam2]" -> Reply.failed("HTTP 500");
            default -> null;
          };
        };
    road.write(writer);

    assertThat(road.workspace().writingTally().setAside())
        .extracting(
            it -> Path.of(it.file()).getFileName().toString(), SetAside::step, SetAside::reason)
        .containsExactly(
            tuple("1.png", "questions", "the writer refused"),
            tuple("5.png", "questions", "HTTP 500"));
    assertThat(writer.calls).filteredOn(it -> it.asks("nothing but the JSON")).hasSize(2);

    writer.calls.clear();
    writer.quirk = _ -> null;
    road.write(writer);
    assertThat(writer.calls).extracting(Call::jammed).containsExactly(List.of("cam2"));
    assertThat(road.workspace().writingTally().setAside()).hasSize(1);
  }

  @Test
  void whatWritersDisputeComesFirstAndTheLabelsSayWhoIsWrong() {
    var other = new ScriptedWriter("b");
    other.quirk =
        call ->
            call.asks("\"risks\"")
                ? risks(
                    call.jammed().size() == 1 ? List.of() : call.jammed(),
                    call.jammed().size() == 2 ? "Airport" : "Harbour")
                : null;
    road.write(writer, other);

    List<Item> disputed = road.workspace().reviews().page(Item.Place.QUEUE.getFirst(), 0, 100);
    assertThat(disputed).allMatch(it -> it.kind() == Kind.RISK && it.drafts().getFirst().passed());
    assertThat(
            disputed.stream()
                .map(it -> it.drafts().getLast().fault().reason().replaceAll("\\d", ""))
                .distinct())
        .containsExactlyInAnyOrder(
            "misses heavy traffic at camera cam", "says towards Airport, but the labels say City");
  }

  @Test
  void changedLabelMakesOnlyItsOwnItemsStaleUntilItChangesBack() {
    road.write(writer);
    int before = road.written(Side.TRAIN).size();

    road.label(0, 3);
    assertThat(WritingStatus.of(road.workspace()).count(State.STALE)).isGreaterThan(4);
    assertThat(road.workspace().reviews().page(Item.Place.STALE, 0, 100))
        .allMatch(it -> it.subject().frames().contains("f0"));
    assertThat(road.written(Side.TRAIN)).isNotEmpty().noneMatch(it -> it.frames().contains("f0"));

    writer.calls.clear();
    road.write(writer);
    assertThat(writer.calls).hasSize(2).allMatch(it -> it.asks("3 cars"));

    road.label(0, 2);
    assertThat(road.written(Side.TRAIN)).hasSize(before);
  }

  @Test
  void anotherSeedKeepsAllThatWasPaidFor() {
    road.write(writer);
    List<String> before = road.written(Side.TRAIN).stream().map(Sample::id).toList();
    writer.calls.clear();
    var reseeded = new WritingJob(road.workspace(), 7, Progress.SILENT);

    assertThat(road.samples(reseeded.freeze("e"), Side.TRAIN))
        .filteredOn(it -> !it.provenance().trusted())
        .extracting(Sample::id)
        .containsExactlyInAnyOrderElementsOf(before);
    reseeded.write(List.of(writer.writer()), Writer.Style.AUTO);
    assertThat(writer.calls).allMatch(it -> it.pictures().size() == 3);
  }

  @Test
  void writerWithoutJsonGetsPlainQuestionsUnderOnePrefix() {
    writer.quirk =
        call -> {
          if (call.asks("traffic jam?") || call.asks("flowing freely?")) {
            return say(call.asks("jam") == call.jammed().isEmpty() ? "No." : "Yes.");
          }
          return say(call.asks("yes or no") ? "Yes" : "Cars wait in a long line.");
        };
    road.write(writer);

    assertThat(writer.requests).filteredOn(it -> it.branches().size() > 10).hasSize(FRAMES);
    assertThat(writer.calls).allMatch(it -> it.pictures().size() < 2);
    List<Item> failed = road.workspace().reviews().page(Item.Place.FAILED, 0, 1000);
    assertThat(
            failed.stream().flatMap(it -> it.drafts().stream()).map(Draft::fault).map(Fault::check))
        .isSubsetOf(Fault.Check.UNCLEAR, Fault.Check.DUPLICATE)
        .filteredOn(Fault.Check.UNCLEAR::equals)
        .hasSize(7 * FRAMES);
    assertThat(road.written(Side.TRAIN))
        .filteredOn(it -> it.task() == Task.RISK)
        .anyMatch(
            it ->
                it.reference()
                    .texts()
                    .getFirst()
                    .endsWith("towards City. Cars wait in a long line."));
  }

  @Test
  void sampleTakesTheRareClassFromTrainingAndScalesItsTokens() {
    WritingJob.Work work =
        road.job().sample(List.of(writer.writer()), Writer.Style.JSON, 1).getFirst();

    assertThat(writer.calls)
        .filteredOn(it -> it.pictures().size() == 1)
        .hasSize(3)
        .allMatch(it -> it.jammed().toString().matches("\\[cam[012]]"));
    WritingJob.Work full = road.job().write(List.of(writer.writer()), Writer.Style.JSON).getFirst();
    assertThat(work.estimate()).isEqualTo(full.used());
    assertThat(full.used().promptTokens()).isEqualTo(100L * writer.calls.size());
  }

  @Test
  void workspacesOwnPromptIsUsed() throws IOException {
    String own = TextFile.builtIn(Prompts.FILE).text().replace("two or three sentences", "a haiku");
    Files.writeString(road.workspace().folder().resolve(Prompts.FILE), own);
    road.write(writer);

    assertThat(writer.calls).filteredOn(it -> it.asks("a haiku")).hasSize(FRAMES);
  }

  @Test
  void frameWhoseCaptionDidNotArriveWaitsForIt() {
    writer.quirk =
        call ->
            call.asks("two or three") && !call.jammed().isEmpty() ? Reply.failed("HTTP 500") : null;
    road.write(writer);
    writer.quirk = _ -> null;
    road.write(writer);

    assertThat(writer.calls).filteredOn(it -> it.asks("four \"background\"")).hasSize(FRAMES);
    assertThat(writer.calls).filteredOn(it -> it.asks("one paragraph")).hasSize(FRAMES);
  }

  @Test
  void wordingThatFailedIsNeverTheQuestionOfAnAnswerThatPassed() {
    var hinting = new ScriptedWriter("b");
    hinting.quirk =
        call ->
            call.asks("four \"background\"")
                ? say(ScriptedWriter.QUESTIONS.replace("bridge?", "bridge? (yes)"))
                : null;

    road.write(hinting, writer);

    assertThat(road.written(Side.TRAIN))
        .filteredOn(it -> it.template().equals("written-background"))
        .extracting(Sample::wording)
        .containsOnly("Is there a bridge? Answer yes or no.");
  }

  @Test
  void tripleThatIsDrawnAgainForOtherHazardsKeepsWhatWasWritten() {
    road.write(writer);
    Subject drawn =
        road.workspace().writing().subjects().stream()
            .filter(it -> it.risks() != null && it.side() == Side.TRAIN)
            .findFirst()
            .orElseThrow();
    Sample now = drawn.risks();
    var earlier =
        new Sample(
            now.frames(),
            Task.RISK,
            now.template(),
            "weather",
            "fog",
            "Any fog?",
            now.reference(),
            now.provenance());
    var subject = new Subject(drawn.shown(), drawn.frames(), drawn.title(), drawn.basis(), earlier);
    var draft = new Draft("a", Kind.RISK, "Any fog?", Response.caption("None has fog."), null);
    road.workspace()
        .writing()
        .put(List.of(new Submission(subject, "a", Step.RISK_ANALYSIS, List.of(draft), null)));

    assertThat(road.written(Side.TRAIN))
        .filteredOn(it -> it.frames().equals(drawn.frames()))
        .extracting(Sample::subject)
        .containsExactly("jam", "fog");
  }

  @Test
  void sweepKeepsAPictureThatOnlyATripleShows() {
    Workspace workspace = road.workspace();
    Dataset dataset =
        new GenerateJob(workspace, Progress.SILENT)
            .run(
                "d",
                new Outline(workspace, 0),
                (frame, byRule) -> frame.names().isEmpty() ? List.of() : byRule);
    DatasetFrame triple = workspace.datasets().frames(dataset, Side.TRAIN).getFirst();
    List<Path> files = triple.pixelHashes().stream().map(workspace.frames()::pictureFile).toList();

    workspace.removals().removeFrames(List.of(triple.id().split("\\+")));
    workspace.removals().sweep();

    assertThat(files).hasSize(3).allMatch(Files::exists);
  }

  @Test
  void tallyFollowsWhatIsWritten() {
    assertThat(WritingStatus.of(road.workspace()).isEmpty()).isTrue();

    road.write(writer);

    WritingSummary counted = WritingStatus.of(road.workspace());
    assertThat(counted.waiting()).isPositive();
    assertThat(WritingStatus.of(road.workspace())).isEqualTo(counted);
  }
}

package org.roadsight.jobs.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Chat.Listener;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Tokens;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Footage;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.generate.RoadPictures;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;

class EvalJobTest {
  private static final int TEST_FRAMES = 5 * Footage.FRAMES_PER_CAMERA;

  private final List<String> events = new ArrayList<>();
  private final Contender base = model("base", null, _ -> "Three.");
  private final Contender tuned = model("run", base, cars -> "I see " + cars + " cars.");
  private int framesAsked;
  private int framesUntilFailure = Integer.MAX_VALUE;
  private Workspace workspace;
  private Dataset dataset;

  @BeforeEach
  void generate(@TempDir Path folder) {
    workspace = Workspace.openOrCreate(folder);
    Footage.add(workspace, 21, Provenance.IMPORTED, null);
    dataset = new GenerateJob(workspace, Progress.SILENT).run("a", 0);
  }

  @Test
  void tunedModelIsShownWithItsBaseAndBlindOneAtATime() {
    Evaluation evaluation = eval(tuned);

    // For 0, 1, 2 and 3 cars, "3" earns 0, 0, 1/2 and 1. The best constant, "1", earns 0, 1, 1/2
    // and 1/3.
    assertThat(evaluation.models())
        .extracting(ModelResult::name, ModelResult::role, EvalJobTest::countingInTwentyFourths)
        .containsExactly(
            tuple("blind", Role.BLIND, 11L),
            tuple("base", Role.UNTUNED, 9L),
            tuple("run", Role.TUNED, 24L));
    assertThat(evaluation.gains()).extracting(Gain::baseline).containsExactly("base", "blind");
    assertThat(evaluation.questions()).noneMatch(it -> it.sample().task() == Task.CAPTION);
    assertThat(events).containsExactly("open base", "close base", "open run", "close run");
    assertThat(framesAsked).isEqualTo(2 * TEST_FRAMES);
  }

  @Test
  void endpointIsAskedBeforeAnyModelLoadsButKeepsItsColumn() {
    var remote =
        new Contender(
            "remote",
            "remote",
            Optional.empty(),
            Optional.empty(),
            Set.of(),
            true,
            true,
            () -> new Scripted("remote", _ -> "Two."),
            Optional.empty());

    Evaluation evaluation = eval(tuned, remote);

    int asked = evaluation.questions().size();
    assertThat(events).startsWith("open remote", "close remote");
    assertThat(evaluation.models().getLast().name()).isEqualTo("remote");
    assertThat(evaluation.tokens()).isEqualTo(Map.of("remote", new Tokens(asked, asked)));
  }

  @Test
  void secondRunLoadsNoModel() {
    Evaluation first = eval(tuned);
    events.clear();

    assertThat(eval(base, tuned)).isEqualTo(first);
    assertThat(events).isEmpty();
  }

  @Test
  void failedRunGoesOnWhereItStopped() {
    framesUntilFailure = 7;
    assertThatThrownBy(() -> eval(base)).hasMessage("killed");
    assertThat(events).containsExactly("open base", "close base");

    framesUntilFailure = Integer.MAX_VALUE;
    assertThat(eval(base).frames()).isEqualTo(TEST_FRAMES);
    assertThat(framesAsked).isEqualTo(TEST_FRAMES);
  }

  @Test
  void changedModelOfTheSameNameIsAskedAgain() {
    eval(base);
    var changed =
        new Contender("base", "changed", Optional.empty(), Optional.empty(), tuned.chat());

    assertThat(eval(base, changed).models().getLast())
        .extracting(ModelResult::name, ModelResult::role, EvalJobTest::countingInTwentyFourths)
        .containsExactly("base (2)", Role.OTHER, 24L);
  }

  @Test
  void limitKeepsEveryCameraAndIsSaid() {
    Evaluation part = assess(new EvalOptions(Side.TEST, 5), base).first();

    assertThat(part.cameras()).isEqualTo(5);
    assertThat(part.notes()).anyMatch(note -> note.startsWith("Only 5 of the 20 test frames"));
  }

  @Test
  void validationCamerasAreOthersAndAreCalledSo() {
    Assessment validation = assess(new EvalOptions(Side.VALIDATION, 100), base);

    assertThat(validation.first().models().getFirst().cameras().keySet())
        .isNotEmpty()
        .doesNotContainAnyElementsOf(eval(base).models().getFirst().cameras().keySet());
    assertThat(validation.notices()).singleElement().asString().contains("validation cameras");
  }

  @Test
  void drawnFootageSaysSo() {
    assertThat(assess(EvalOptions.ALL, base).notices()).isEmpty();
    workspace.sources().setDrawn(workspace.sources().register(workspace.folder()), true);

    assertThat(assess(EvalOptions.ALL, base).notices())
        .singleElement()
        .asString()
        .contains("drawn, not filmed");
  }

  @Test
  void drawnFramesAreNeverScoredWithFilmedOnes(@TempDir Path rendered) {
    RoadPictures.write(rendered, 10, true);
    new ImportJob(workspace.folder(), Progress.SILENT)
        .run(List.of(rendered), ImportOptions.of(Redaction.NONE).asDrawn());
    dataset = new GenerateJob(workspace, Progress.SILENT).run("a", 0);

    Assessment assessment = assess(EvalOptions.ALL, base);

    assertThat(dataset.summary().of(Side.TEST).frames()).isGreaterThan(TEST_FRAMES);
    assertThat(assessment.first().frames()).isEqualTo(TEST_FRAMES);
    assertThat(assessment.notices())
        .singleElement()
        .asString()
        .contains("Drawn frames are left out");
  }

  @Test
  void unreviewedLabelsGiveAgreementAndNeverScores() {
    Footage.add(workspace, 2, Provenance.DETECTOR, Side.TEST);
    dataset = new GenerateJob(workspace, Progress.SILENT).run("a", 0);

    Assessment assessment = assess(EvalOptions.ALL, tuned);

    assertThat(assessment.scores().orElseThrow().questions())
        .allMatch(it -> it.sample().provenance().trusted());
    assertThat(assessment.agreement().orElseThrow().questions())
        .isNotEmpty()
        .noneMatch(it -> it.sample().provenance().trusted());
    assertThat(assess(new EvalOptions(Side.TEST, TEST_FRAMES), tuned).agreement()).isEmpty();
  }

  @Test
  void onlyTheSameEvaluationReplacesAReport() {
    Contender other = model("maker/other", null, _ -> "Two.");

    assertThat(report(EvalOptions.ALL, tuned))
        .isEqualTo("a-run.html")
        .isEqualTo(report(new EvalOptions(Side.TEST, TEST_FRAMES), base, tuned));
    assertThat(report(EvalOptions.ALL, tuned, other)).isEqualTo("a-run-vs-other.html");
    assertThat(report(new EvalOptions(Side.VALIDATION, 3), base))
        .isEqualTo("a-base-validation-3-frames.html");
    assertThat(report(EvalOptions.ALL, model("m".repeat(300), null, _ -> "Two.")))
        .hasSizeLessThan(255);
  }

  private String report(EvalOptions options, Contender... models) {
    return EvalJob.reportName(dataset, options, assess(options, models).first());
  }

  private Evaluation eval(Contender... models) {
    return assess(EvalOptions.ALL, models).scores().orElseThrow();
  }

  private Assessment assess(EvalOptions options, Contender... models) {
    return new EvalJob(workspace, Progress.SILENT).assess(dataset, options, List.of(models));
  }

  private static long countingInTwentyFourths(ModelResult model) {
    return Math.round(24 * model.overall().tasks().get(Task.COUNTING).value().orElseThrow());
  }

  private Contender model(String name, Contender tunedFrom, IntFunction<String> script) {
    return new Contender(
        name,
        name,
        Optional.ofNullable(tunedFrom),
        Optional.empty(),
        () -> new Scripted(name, script));
  }

  /** Gives one reply to all questions, from the number of cars that the picture shows. */
  private final class Scripted implements Chat {
    private final String name;
    private final IntFunction<String> script;

    Scripted(String name, IntFunction<String> script) {
      this.name = name;
      this.script = script;
      events.add("open " + name);
    }

    @Override
    public Coordinates coordinates(Size picture) {
      return Coordinates.PERCENT;
    }

    @Override
    public void answer(Iterator<ChatRequest> requests, Listener listener) {
      for (int index = 0; requests.hasNext(); index++) {
        if (framesUntilFailure-- == 0) {
          throw new IllegalStateException("killed");
        }
        ChatRequest request = requests.next();
        framesAsked++;
        int cars = ((Part.Image) request.prefix().getFirst()).picture().rgb().get(0);
        var reply =
            new Reply(script.apply(cars), Reply.Finish.STOP, new Reply.Usage(1, 1), Map.of());
        listener.onReplies(index, Collections.nCopies(request.branches().size(), reply));
      }
    }

    @Override
    public void close() {
      events.add("close " + name);
    }
  }
}

package org.roadsight.jobs.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.TestQuestion;

/** Four frames a camera, of which the first shows cars, with three questions about each. */
final class ScriptedExam {
  static final Function<TestQuestion, String> RIGHT = q -> q.sample().answer(Coordinates.PERCENT);
  static final Function<TestQuestion, String> RAMBLING = _ -> "It is a road.";

  private final List<TestQuestion> questions = new ArrayList<>();

  ScriptedExam(int cameras, String prefix) {
    for (int camera = 0; camera < cameras; camera++) {
      for (int frame = 0; frame < 4; frame++) {
        boolean cars = frame == 0;
        List<Box> boxes = cars ? List.of(new Box(0.1, 0.2, 0.5, 0.8)) : List.of();
        add(prefix + camera, frame, Task.RECOGNITION, new Reference.YesNo(cars));
        add(prefix + camera, frame, Task.COUNTING, new Reference.Count(boxes.size()));
        add(prefix + camera, frame, Task.LOCALIZATION, new Reference.Boxes(boxes));
      }
    }
  }

  ScriptedExam add(String camera, int frame, Task task, Reference reference) {
    var sample =
        new Sample(
            List.of(camera + "/" + frame),
            task,
            task.key(),
            "vehicle",
            "car",
            "About cars in " + camera,
            reference,
            Provenance.RULE);
    questions.add(new TestQuestion(sample, camera, "yard"));
    return this;
  }

  Evaluation tuned(
      String name, Function<TestQuestion, String> untuned, Function<TestQuestion, String> tuned) {
    Scoreboard board = board(untuned, entrant(name, Role.TUNED, tuned));
    return evaluation(board, gains(board, name), List.of());
  }

  Evaluation grounded(
      Function<TestQuestion, String> tuned, Function<TestQuestion, String> detector) {
    Scoreboard board =
        board(
            RAMBLING, entrant("run", Role.TUNED, tuned), entrant("detector", Role.OTHER, detector));
    return evaluation(board, gains(board, "run"), List.of(board.gain("detector", "run")));
  }

  private static List<Gain> gains(Scoreboard board, String name) {
    return List.of(board.gain(name, "base"), board.gain(name, Scoreboard.BLIND));
  }

  Evaluation untuned(Function<TestQuestion, String> script) {
    return evaluation(board(script), List.of(), List.of());
  }

  private Scoreboard board(Function<TestQuestion, String> untuned, Entrant... others) {
    // Blind learns from the empty frames alone, and so always says that there is nothing.
    var training =
        questions.stream()
            .map(TestQuestion::sample)
            .filter(sample -> !sample.frames().getFirst().endsWith("/0"));
    return new Scoreboard(
        questions,
        Lists.asList(
            new Blind(training).sit(questions), entrant("base", Role.UNTUNED, untuned), others),
        Taxonomy.standard(),
        Marking.DEFAULT);
  }

  private Entrant entrant(String name, Role role, Function<TestQuestion, String> script) {
    return new Entrant(
        name,
        role,
        role == Role.TUNED ? Exposure.IN_DOMAIN : Exposure.ZERO_SHOT,
        questions.stream()
            .map(q -> new Answer(script.apply(q), false, Coordinates.PERCENT))
            .toList());
  }

  private Evaluation evaluation(Scoreboard board, List<Gain> gains, List<Gain> leads) {
    int frames = (int) questions.stream().map(q -> q.sample().frames()).distinct().count();
    return new Evaluation(
        "yard",
        "c0ffee",
        Side.TEST,
        frames,
        1200,
        board.terms(),
        questions,
        board.results(),
        gains,
        gains.stream().limit(1).toList(),
        leads,
        Map.of(),
        List.of("Buses cannot be tested."));
  }
}

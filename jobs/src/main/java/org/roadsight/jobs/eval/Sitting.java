package org.roadsight.jobs.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.Terms;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.Tokens;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.stages.Runner;

/**
 * Has everyone in the line-up answer the chosen frames, and makes a table of their marks.
 *
 * @param training the pixel hashes of what a model must have learnt to be in-domain
 * @param substitutes ways in which the models are not run as in the paper
 */
record Sitting(
    Workspace workspace,
    Dataset dataset,
    EvalOptions options,
    Blind blind,
    LineUp lineUp,
    Set<String> training,
    List<String> substitutes,
    Runner runner,
    Progress progress) {
  Optional<Evaluation> scores(List<Sheet> trusted, Set<DatasetFrame> chosen) {
    return table(trusted, chosen, lineUp.detectors(), List.of());
  }

  /** A detector made these labels, so none has a row. */
  Optional<Evaluation> agreement(List<Sheet> unreviewed, Set<DatasetFrame> chosen) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "A detector made these labels and nobody has reviewed them, so a model that sees better may agree less. Review the %s frames to get scores."
            .formatted(options.side().key()));
    if (!lineUp.detectors().isEmpty()) {
      notes.add(
          "A model that reads a detector's findings agrees with its labels just by copying them.");
    }
    return table(unreviewed, chosen, Map.of(), notes);
  }

  private Optional<Evaluation> table(
      List<Sheet> all,
      Set<DatasetFrame> chosen,
      Map<String, Grounding> detectors,
      List<String> firstNotes) {
    List<Sheet> sheets = all.stream().filter(it -> chosen.contains(it.frame())).toList();
    if (sheets.isEmpty()) {
      return Optional.empty();
    }
    var exam = new Exam(workspace, sheets, runner, progress);
    List<TestQuestion> questions = exam.questions();
    Map<String, Exam.Script> scripts = new HashMap<>();
    lineUp.endpointsFirst().forEach(it -> scripts.put(it.name(), exam.sit(it.model())));
    List<Entrant> entrants = new ArrayList<>(List.of(blind.sit(questions)));
    Map<String, Tokens> tokens = new LinkedHashMap<>();
    for (LineUp.Entry it : lineUp.models()) {
      Exam.Script script = requireNonNull(scripts.get(it.name()));
      entrants.add(
          new Entrant(it.name(), it.role(), it.model().exposure(training), script.attempts()));
      tokens.put(it.name(), script.tokens());
    }
    tokens.values().removeIf(Tokens.NONE::equals);
    detectors.forEach(
        (name, detector) -> {
          boolean trained = !Sets.intersection(detector.learnt(), training).isEmpty();
          Exposure exposure = trained ? Exposure.IN_DOMAIN : Exposure.ZERO_SHOT;
          entrants.add(new Entrant(name, Role.OTHER, exposure, exam.sit(detector)));
        });
    var board = new Scoreboard(questions, entrants, workspace.taxonomy(), options.marking());
    List<String> notes = new ArrayList<>(firstNotes);
    notes.addAll(limits(sheets.size(), all.size(), !detectors.isEmpty()));
    notes.addAll(board.caveats());
    return Optional.of(
        new Evaluation(
            dataset.name(),
            dataset.hash(),
            options.side(),
            sheets.size(),
            all.size(),
            board.terms().substituting(substitutes(sheets.size() == all.size())),
            questions,
            board.results(),
            gains(board),
            board.pairs(lineUp.models().stream().map(LineUp.Entry::name).toList()),
            leads(board, detectors),
            tokens,
            notes));
  }

  private List<Gain> gains(Scoreboard board) {
    List<Gain> gains = new ArrayList<>();
    for (LineUp.Entry entry : lineUp.models()) {
      lineUp
          .baseOf(entry)
          .ifPresent(
              base -> {
                gains.add(board.gain(entry.name(), base.name()));
                gains.add(board.gain(entry.name(), Scoreboard.BLIND));
              });
    }
    return gains;
  }

  private List<Gain> leads(Scoreboard board, Map<String, Grounding> detectors) {
    List<Gain> leads = new ArrayList<>();
    detectors.forEach(
        (name, detector) ->
            lineUp.groundedBy(detector).forEach(it -> leads.add(board.gain(name, it.name()))));
    return leads;
  }

  private List<String> substitutes(boolean allFrames) {
    List<String> all = new ArrayList<>(substitutes);
    if (dataset.benchmark().isPresent() && !(allFrames && options.side() == Side.TEST)) {
      all.add("this is not the whole test side");
    }
    if (dataset.summary().limits().stream().anyMatch(it -> it.contains(Terms.NOT_COMPARABLE))) {
      all.add("the dataset was not imported as published");
    }
    return all;
  }

  private List<String> limits(int frames, int allFrames, boolean detectorAlone) {
    List<String> notes = new ArrayList<>();
    for (LineUp.Entry entry : lineUp.models()) {
      if (entry.role() == Role.TUNED && entry.model().grounding().isPresent()) {
        notes.add(
            "%s is given the detector's findings and the untuned model is not, so its gain comes from the detector and tuning together."
                .formatted(entry.name()));
      }
    }
    if (frames < allFrames) {
      notes.add(
          "Only %d of the %d %s frames were answered, spread over cameras and time."
              .formatted(frames, allFrames, options.side().key()));
    }
    if (detectorAlone) {
      notes.add("The detector alone answers by the rule of each question, with no language model.");
    }
    if (dataset.isStale(workspace.frames().revision())) {
      notes.add("Frames or labels have changed since this dataset was generated.");
    }
    notes.addAll(dataset.summary().limits());
    return notes;
  }
}

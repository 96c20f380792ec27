package org.roadsight.jobs.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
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
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.Tokens;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.grounding.Grounding;

/** Has everyone in the line-up answer the chosen frames, and makes a table of their marks. */
record Sitting(
    Workspace workspace,
    Dataset dataset,
    Side side,
    Blind blind,
    LineUp lineUp,
    Progress progress) {
  Optional<Evaluation> scores(List<Sheet> trusted, Set<DatasetFrame> chosen) {
    return table(trusted, chosen, lineUp.detectors(), List.of());
  }

  /** A detector made these labels, so none has a row. */
  Optional<Evaluation> agreement(List<Sheet> unreviewed, Set<DatasetFrame> chosen) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "A detector made these labels and nobody has reviewed them, so a model that sees better may agree less. Review the %s frames to get scores."
            .formatted(side.key()));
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
    var exam = new Exam(workspace, sheets, progress);
    List<TestQuestion> questions = exam.questions();
    var board = new Scoreboard(questions, workspace.taxonomy(), blind);
    List<Gain> gains = new ArrayList<>();
    Map<String, List<Attempt>> attempts = new HashMap<>();
    lineUp.endpointsFirst().forEach(it -> attempts.put(it.name(), exam.sit(it.model())));
    Map<String, Tokens> tokens = new LinkedHashMap<>();
    for (LineUp.Entry entry : lineUp.models()) {
      board.add(entry.name(), entry.role(), requireNonNull(attempts.get(entry.name())));
      exam.tokens(entry.model()).ifPresent(it -> tokens.put(entry.name(), it));
      lineUp
          .baseOf(entry)
          .ifPresent(
              base -> {
                gains.add(board.gain(entry.name(), base.name()));
                gains.add(board.gain(entry.name(), Scoreboard.BLIND));
              });
    }
    List<Gain> leads = new ArrayList<>();
    detectors.forEach(
        (name, detector) -> {
          board.add(name, Role.OTHER, exam.sit(detector));
          lineUp.groundedBy(detector).forEach(it -> leads.add(board.gain(name, it.name())));
        });

    List<String> notes = new ArrayList<>(firstNotes);
    for (LineUp.Entry entry : lineUp.models()) {
      if (entry.role() == Role.TUNED && entry.model().grounding().isPresent()) {
        notes.add(
            "%s is given the detector's findings and the untuned model is not, so its gain comes from the detector and tuning together."
                .formatted(entry.name()));
      }
    }
    if (sheets.size() < all.size()) {
      notes.add(
          "Only %d of the %d %s frames were answered, spread over cameras and time."
              .formatted(sheets.size(), all.size(), side.key()));
    }
    if (!detectors.isEmpty()) {
      notes.add("The detector alone answers by the rule of each question, with no language model.");
    }
    notes.addAll(limits(board.results()));
    return Optional.of(
        new Evaluation(
            dataset.name(),
            dataset.hash(),
            side,
            sheets.size(),
            all.size(),
            questions,
            board.results(),
            gains,
            leads,
            tokens,
            notes));
  }

  private List<String> limits(List<ModelResult> results) {
    List<String> notes = new ArrayList<>();
    if (dataset.isStale(workspace.frames().revision())) {
      notes.add("Frames or labels have changed since this dataset was generated.");
    }
    notes.addAll(dataset.summary().limits());
    for (ModelResult result : results) {
      List<String> reasons = result.whyUnscored();
      if (!reasons.isEmpty()) {
        notes.add(
            "%s is unscored on %d of the questions, so its means are over fewer than the others'. The commonest reason: %s."
                .formatted(
                    result.name(),
                    reasons.size(),
                    Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(reasons))
                        .iterator()
                        .next()));
      }
      long cuts =
          result.answers().stream().filter(it -> it.cutOff() && !it.text().isEmpty()).count();
      if (cuts > 0) {
        notes.add(
            "%s reached the token limit in %d of its answers, which were read as far as they go."
                .formatted(result.name(), cuts));
      }
    }
    if (!results.getFirst().overall().withoutNone().isEmpty()) {
      notes.add(
          "Without \"none\", blind gives its best answer to just those questions: a high bar.");
    }
    return notes;
  }
}

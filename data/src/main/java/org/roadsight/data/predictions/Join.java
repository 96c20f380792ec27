package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.published.Download;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.WrittenBoxes;
import org.roadsight.data.scoring.WrittenBoxes.Numbers;

/** Finds the question of each prediction, and each model's answer to each question. */
record Join(Format format, List<Submission> submissions, BoxScales scales, Rules rules) {
  /** How many boxes are looked at to check a scale. */
  private static final int BOXES_LOOKED_AT = 2000;

  Predictions to(Optional<Download> download) {
    List<Prediction> own = download.isPresent() ? List.of() : ownQuestions();
    Function<Coordinates, List<TestQuestion>> reading =
        scale ->
            download
                .map(it -> Questions.of(it, tasks(), scale))
                .orElseGet(
                    () -> own.parallelStream().map(it -> Questions.of(format, it, scale)).toList());
    List<Numbers> truth =
        format == Format.LTD_GROUNDING
            ? boxes(
                reading.apply(Coordinates.UNIT).stream()
                    .map(it -> requireNonNull(it.sample().published()).answer()))
            : List.of();
    BoxScales.Settled shared = scales.settle(format, rules, truth, List.of());
    List<TestQuestion> questions = reading.apply(shared.references());
    if (questions.isEmpty()) {
      throw new RoadsightException(
          "The references hold no question of %s. Check --references.".formatted(format.key()));
    }
    List<Entrant> entrants = new ArrayList<>();
    List<Predictions.Ids> ids = new ArrayList<>();
    for (Submission it : submissions) {
      Coordinates scale = scales.settle(format, rules, truth, boxes(placing(it))).answers();
      List<Attempt> attempts = new ArrayList<>();
      ids.add(answer(questions, it, scale, attempts));
      entrants.add(new Entrant(it.name(), Role.OTHER, Exposure.UNKNOWN, attempts));
    }
    List<String> notes = new ArrayList<>(truth.isEmpty() ? List.of() : shared.notes());
    ids.forEach(it -> it.sentences().forEach(notes::add));
    return new Predictions(questions, entrants, ids, notes);
  }

  /** The first record under each ID. */
  private List<Prediction> ownQuestions() {
    Map<String, Prediction> first = new LinkedHashMap<>();
    for (Submission submission : submissions) {
      Set<String> seen = new HashSet<>();
      for (Prediction it : submission.predictions()) {
        String key = key(it.task(), it.id());
        if (it.references().isEmpty()) {
          throw new RoadsightException(
              "%s has no reference for the ID %s. Name the annotations of %s with --references."
                  .formatted(submission.files().getFirst(), key, format.benchmark().title()));
        }
        Prediction earlier = first.putIfAbsent(key, it);
        if (seen.add(key) && earlier != null && !earlier.references().equals(it.references())) {
          throw new RoadsightException(
              "%s has another reference for the ID %s than an earlier file. Compare only answers to the same questions."
                  .formatted(submission.files().getFirst(), key));
        }
      }
    }
    return List.copyOf(first.values());
  }

  /** Adds an attempt for each question. */
  private Predictions.Ids answer(
      List<TestQuestion> questions,
      Submission submission,
      Coordinates scale,
      List<Attempt> attempts) {
    Map<String, Prediction> byId = LinkedHashMap.newLinkedHashMap(submission.predictions().size());
    Set<String> doubled = new LinkedHashSet<>();
    for (Prediction it : submission.predictions()) {
      if (byId.putIfAbsent(key(it.task(), it.id()), it) != null) {
        doubled.add(key(it.task(), it.id()));
      }
    }
    Map<String, Coordinates> stated = new HashMap<>(Map.of("", scale));
    List<String> missing = new ArrayList<>();
    for (TestQuestion question : questions) {
      String key = key(question.sample().task(), question.id());
      Prediction found = byId.remove(key);
      if (found == null || found.answer() == null) {
        missing.add(key);
        attempts.add(new Attempt.Missing());
      } else {
        String own = scales.answers().isPresent() ? "" : found.boxScale();
        attempts.add(
            new Answer(found.answer(), false, stated.computeIfAbsent(own, BoxScales::parse)));
      }
    }
    if (missing.size() == questions.size() && !byId.isEmpty()) {
      throw new RoadsightException(
          "No ID in %s is that of a question: it has %s, and the references have %s. Check that they belong together."
              .formatted(
                  submission.files().getFirst(),
                  byId.keySet().iterator().next(),
                  missing.getFirst()));
    }
    return new Predictions.Ids(
        submission.name(), missing, List.copyOf(doubled), List.copyOf(byId.keySet()));
  }

  private String key(Task task, String id) {
    return format.hasFilePerTask() ? task.key() + "/" + id : id;
  }

  /** A task for which nobody has a file was not taken, and so is not failed. */
  private Set<Task> tasks() {
    return format == Format.MITS
        ? Set.copyOf(Task.MITS)
        : submissions.stream()
            .flatMap(it -> it.predictions().stream())
            .map(Prediction::task)
            .collect(toSet());
  }

  private static Stream<String> placing(Submission submission) {
    return submission.predictions().stream()
        .filter(it -> it.task() == Task.LOCALIZATION || it.task() == Task.GROUNDING)
        .map(Prediction::answer)
        .filter(Objects::nonNull);
  }

  private static List<Numbers> boxes(Stream<String> texts) {
    return texts.flatMap(it -> WrittenBoxes.numbers(it).stream()).limit(BOXES_LOOKED_AT).toList();
  }
}

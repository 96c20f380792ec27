package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.predictions.Keys.Identity;
import org.roadsight.data.published.Download;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.WrittenBoxes.Numbers;

/** Finds the question of each prediction, and each model's answer to each question. */
record Join(Format format, List<Submission> submissions, BoxScales scales, Rules rules) {
  Predictions to(Optional<Download> download) {
    scales.checkNames(Lists.transform(submissions, Submission::name));
    return download.map(this::toAnnotations).orElseGet(this::toOwnReferences);
  }

  private Predictions toAnnotations(Download download) {
    Function<Coordinates, List<TestQuestion>> reading =
        scale -> Questions.of(download, tasks(), scale);
    Scaling scaling =
        scaling(
            () ->
                reading.apply(Coordinates.UNIT).stream()
                    .map(it -> requireNonNull(it.sample().published()).answer()));
    List<TestQuestion> questions = reading.apply(scaling.references());
    if (questions.isEmpty()) {
      throw new RoadsightException(
          "The references hold no question of %s. Check --references.".formatted(format.key()));
    }
    return joined(questions, Keys.ofQuestions(format, questions), scaling, true);
  }

  private Predictions toOwnReferences() {
    Keys keys = Keys.ofSubmissions(format, submissions);
    List<Prediction> own = ownQuestions(keys);
    Scaling scaling = scaling(() -> own.stream().map(it -> it.references().getFirst()));
    return joined(
        own.parallelStream().map(it -> Questions.of(format, it, scaling.references())).toList(),
        keys,
        scaling,
        false);
  }

  /** LTD's files look alike, and one of another task would get a score that means nothing. */
  private Scaling scaling(Supplier<Stream<String>> references) {
    boolean grounding = format == Format.LTD_GROUNDING;
    List<Numbers> truth =
        grounding
            ? Scaling.boxes(references.get())
            : format == Format.LTD_CAMERA
                ? Scaling.boxes(references.get().filter(it -> it.contains("[")))
                : List.of();
    if (truth.isEmpty() == grounding) {
      throw new RoadsightException(
          "The references for %s hold %s, so they are not those of %s. Check the format."
              .formatted(
                  submissions.getFirst().files().getFirst(),
                  grounding ? "no box" : "boxes",
                  format.key()));
    }
    return new Scaling(format, rules, scales, truth, submissions);
  }

  private Predictions joined(
      List<TestQuestion> questions, Keys keys, Scaling scaling, boolean annotated) {
    List<Entrant> entrants = new ArrayList<>();
    List<Predictions.Ids> ids = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Submission it : submissions) {
      var script = new Script(it, questions, keys, scaling.of(it));
      if (annotated) {
        script.checkPictures();
      }
      entrants.add(script.entrant());
      ids.add(script.ids());
      script.notes().forEach(notes::add);
    }
    long guessed =
        submissions.getFirst().predictions().stream().filter(Prediction::guessed).count();
    if (guessed > 0 && !annotated) {
      notes.add(
          "The task of %d of the questions was guessed from their wording. To state it, give each record a \"task\"."
              .formatted(guessed));
    }
    notes.addAll(0, scaling.notes());
    return new Predictions(questions, entrants, ids, notes);
  }

  /** The first record of each question. */
  private List<Prediction> ownQuestions(Keys keys) {
    Map<Identity, Prediction> first =
        LinkedHashMap.newLinkedHashMap(submissions.getFirst().predictions().size());
    for (Submission submission : submissions) {
      Set<Identity> seen = new HashSet<>();
      for (Prediction it : submission.predictions()) {
        Identity key = keys.of(it);
        if (it.references().isEmpty()) {
          throw new RoadsightException(
              "%s has no reference for the ID %s. Name the annotations of %s with --references."
                  .formatted(submission.files().getFirst(), key.id(), format.benchmark().title()));
        }
        Prediction earlier = first.putIfAbsent(key, it);
        boolean firstInFile = seen.add(key);
        if (earlier == null || earlier.references().containsAll(it.references())) {
          continue;
        }
        if (format == Format.LINGOQA) {
          // Each of a question's references has a record of its own.
          first.put(
              key,
              earlier.with(
                  earlier.answer(),
                  Stream.concat(earlier.references().stream(), it.references().stream())
                      .distinct()
                      .toList()));
        } else if (firstInFile) {
          throw new RoadsightException(
              "%s has another reference for the ID %s than an earlier file. Compare only answers to the same questions."
                  .formatted(submission.files().getFirst(), key.id()));
        }
      }
    }
    return List.copyOf(first.values());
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
}

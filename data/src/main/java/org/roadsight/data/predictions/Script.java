package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.predictions.Keys.Identity;
import org.roadsight.data.published.Shot;
import org.roadsight.data.samples.Published;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.TestQuestion;

/** One model's records, in the order of the questions. */
final class Script {
  /** No model gives so many published answers word for word, without one slip. */
  private static final int TOO_MANY_COPIES = 20;

  private final Submission submission;
  private final List<TestQuestion> questions;
  private final List<@Nullable Prediction> records = new ArrayList<>();
  private final List<Attempt> attempts = new ArrayList<>();
  private final Predictions.Ids ids;

  Script(
      Submission submission,
      List<TestQuestion> questions,
      Keys keys,
      Function<Prediction, Coordinates> scale) {
    this.submission = submission;
    this.questions = questions;
    List<Prediction> all = submission.predictions();
    Map<Identity, Integer> places = HashMap.newHashMap(all.size());
    Set<String> doubled = new LinkedHashSet<>();
    var unknown = new BitSet();
    for (int place = 0; place < all.size(); place++) {
      Identity key = keys.of(all.get(place));
      if (places.putIfAbsent(key, place) == null) {
        unknown.set(place);
      } else {
        doubled.add(key.id());
      }
    }
    List<String> missing = new ArrayList<>();
    for (TestQuestion question : questions) {
      Identity key = keys.of(question);
      Integer place = places.get(key);
      Prediction found = null;
      if (place != null) {
        unknown.clear(place);
        found = all.get(place);
      }
      records.add(found);
      if (found == null || found.answer() == null) {
        missing.add(key.id());
        attempts.add(new Attempt.Missing());
      } else {
        attempts.add(new Answer(found.answer(), false, scale.apply(found)));
      }
    }
    this.ids =
        new Predictions.Ids(
            submission.name(),
            missing,
            List.copyOf(doubled),
            unknown.stream().mapToObj(place -> keys.of(all.get(place)).id()).toList());
    if (missing.size() == questions.size() && !ids.unknown().isEmpty()) {
      throw new RoadsightException(
          "No ID in %s is that of a question: it has %s, and the references have %s. Check that they belong together."
              .formatted(
                  submission.files().getFirst(), ids.unknown().getFirst(), missing.getFirst()));
    }
  }

  Entrant entrant() {
    return new Entrant(submission.name(), Role.OTHER, Exposure.UNKNOWN, attempts);
  }

  Predictions.Ids ids() {
    return ids;
  }

  /** Each side of a benchmark numbers its questions afresh, so IDs fit the wrong side too. */
  void checkPictures() {
    for (int index = 0; index < questions.size(); index++) {
      Prediction record = records.get(index);
      if (record != null && !record.pictures().isEmpty()) {
        String said = Shot.name(record.pictures().getFirst());
        String asked = Shot.name(published(index).pictures().getFirst());
        if (!said.equals(asked)) {
          throw new RoadsightException(
              "The ID %s is about %s in the predictions of %s, and about %s in the references. Give --references the side that was answered."
                  .formatted(record.id(), said, submission.name(), asked));
        }
      }
    }
  }

  Stream<String> notes() {
    boolean copied =
        questions.size() >= TOO_MANY_COPIES
            && IntStream.range(0, questions.size())
                .allMatch(it -> attempts.get(it).text().equals(published(it).answer()));
    String warning =
        "Every answer of %s is its reference, word for word. Check that its predictions are under \"prediction\"."
            .formatted(submission.name());
    return Stream.concat(Stream.of(warning).filter(_ -> copied), ids.sentences());
  }

  private Published published(int index) {
    return requireNonNull(questions.get(index).sample().published());
  }
}

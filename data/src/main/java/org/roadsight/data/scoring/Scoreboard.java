package org.roadsight.data.scoring;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.data.judging.Court;
import org.roadsight.data.judging.Hearing;
import org.roadsight.data.scene.Taxonomy;

/** Marks several models' answers to the same questions, wherever they were answered. */
public final class Scoreboard {
  public static final String BLIND = "blind";

  private record Entry(ModelResult result, Marks marks) {}

  private final List<TestQuestion> questions;
  private final Terms terms;
  private final Marker marker;
  private final Court.Session session;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  /** Runs the judge, if there is one and it has anything new to hear. */
  public Scoreboard(
      List<TestQuestion> questions, List<Entrant> entrants, Taxonomy taxonomy, Marking marking) {
    for (Entrant it : entrants) {
      checkArgument(it.attempts().size() == questions.size(), "%s is not complete", it.name());
    }
    this.questions = List.copyOf(questions);
    this.terms = Substitutes.terms(questions, marking);
    this.marker = new Marker(new ReplyReader(taxonomy), terms);
    this.session =
        marking
            .court()
            .map(court -> court.hear(entrants.stream().flatMap(this::hearings).toList()))
            .orElse(Court.Session.NONE);
    entrants.forEach(it -> enter(it, marking.stated().getOrDefault(it.name(), it.exposure())));
  }

  public Terms terms() {
    return session.caveats().isEmpty()
        ? terms
        : terms.substituting(List.of("the judge failed control answers"));
  }

  public List<ModelResult> results() {
    return entries.values().stream().map(Entry::result).toList();
  }

  /** Compares two entrants, by name. */
  public Gain gain(String model, String baseline) {
    Entry other = requireNonNull(entries.get(baseline));
    Marks difference = requireNonNull(entries.get(model)).marks().minus(other.marks());
    return new Gain(model, baseline, other.result().role(), difference.scores());
  }

  /** Each of these over each that comes before it. */
  public List<Gain> pairs(List<String> names) {
    List<Gain> pairs = new ArrayList<>();
    for (int later = 1; later < names.size(); later++) {
      for (String earlier : names.subList(0, later)) {
        pairs.add(gain(names.get(later), earlier));
      }
    }
    return pairs;
  }

  /** Sentences on what the scores leave out, and how far they can be trusted. */
  public List<String> caveats() {
    return Stream.concat(session.caveats().stream(), Caveats.of(results(), terms).stream())
        .toList();
  }

  private Stream<Hearing> hearings(Entrant entrant) {
    return IntStream.range(0, questions.size())
        .boxed()
        .flatMap(
            index ->
                marker
                    .hearing(questions.get(index).sample(), entrant.attempts().get(index))
                    .stream());
  }

  private void enter(Entrant entrant, Exposure exposure) {
    List<GradedAnswer> answers =
        IntStream.range(0, questions.size())
            .parallel()
            .mapToObj(index -> mark(index, entrant.attempts()))
            .toList();
    List<GradedAnswer> withoutNone =
        IntStream.range(0, questions.size())
            .mapToObj(index -> withoutNone(index, answers.get(index), entrant))
            .toList();
    var marks =
        new Marks(
            IntStream.range(0, questions.size())
                .mapToObj(
                    index ->
                        Marks.Entry.of(
                            questions.get(index),
                            answers.get(index).grade(),
                            withoutNone.get(index).grade()))
                .toList(),
            terms);
    SortedMap<String, Scores> none = ImmutableSortedMap.of();
    var result =
        new ModelResult(
            entrant.name(),
            entrant.role(),
            exposure,
            marks.scores(),
            marks.scoresBy(question -> question.sample().category()),
            terms.hasCameras() ? marks.scoresBy(TestQuestion::camera) : none,
            terms.hasCameras() && terms.benchmark().isEmpty()
                ? marks.scoresBy(TestQuestion::source)
                : none,
            TextScores.of(questions, entrant.attempts(), terms.meteor()),
            answers,
            withoutNone);
    entries.put(entrant.name(), new Entry(result, marks));
  }

  private GradedAnswer withoutNone(int index, GradedAnswer answer, Entrant entrant) {
    boolean other =
        !entrant.withoutNone().get(index).equals(answer.attempt())
            && questions.get(index).hasSomethingToFind();
    return other ? mark(index, entrant.withoutNone()) : answer;
  }

  private GradedAnswer mark(int index, List<? extends Attempt> attempts) {
    return marker.mark(questions.get(index).sample(), attempts.get(index), session.verdicts());
  }
}

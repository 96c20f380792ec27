package org.roadsight.jobs.grounding;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.Rule;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/**
 * Sightings as text for a small language model to copy from:
 *
 * <pre>
 * Detected, nearest first:
 * - trucks: 2, most left, largest truck left [8,52,31,90] [40,30,46,38]
 * - cars: 7, most right, largest car right [61,55,72,68]
 * - vans: 0, buses: 0
 * - night, highway
 * </pre>
 *
 * <p>A class is spelt as the questions spell it, after a space, so that it is the same token, and
 * what is asked about it follows at once. Zeros are written out, since finding a word is easier
 * than missing it. What would take arithmetic is said in words.
 *
 * <p>A picture that is introduced by its camera gets only its risks, in the words of the answer.
 * That is all that is asked of it, and three full briefings would be slow to read.
 *
 * <p>A run keeps its briefing, so that editing the workspace's templates cannot confuse it.
 */
record Briefing(List<Term> terms, List<Hazard> hazards) {
  /** As many as a question asks for at once. Of more, only the largest is written. */
  private static final int MOST_BOXES = 3;

  /**
   * A class as questions ask about it.
   *
   * @param halves whether they ask which half of the picture has more of it
   * @param grounded whether they ask for all its boxes, even beyond the usual number
   */
  record Term(SceneClass of, String one, String many, boolean halves, boolean grounded) {}

  private record Entry(Term term, Sighted seen) {}

  static Briefing of(Taxonomy taxonomy, Templates templates) {
    Set<String> byHalves = classesOf(Rule.BUSIER_HALF, templates);
    Set<String> grounded = classesOf(Rule.EVERY_BOX, templates);
    return new Briefing(
        taxonomy.classes().stream()
            .map(
                of ->
                    new Term(
                        of,
                        templates.phrase(of).one(),
                        templates.phrase(of).many(),
                        byHalves.contains(of.name()),
                        grounded.contains(of.name())))
            .toList(),
        templates.hazards(taxonomy));
  }

  /** Only the risks, if the picture was introduced by its camera. */
  String write(Sightings sightings, Coordinates coordinates, @Nullable Camera camera) {
    return camera == null ? write(sightings, coordinates) : writeRisks(sightings, camera);
  }

  String writeRisks(Sightings sightings, Camera camera) {
    List<Risk> risks = Sighted.risks(sightings, hazards, camera);
    return risks.isEmpty() ? "Detected nothing.\n" : "Detected at " + Risk.describe(risks) + "\n";
  }

  String write(Sightings sightings, Coordinates coordinates) {
    List<Entry> located = new ArrayList<>();
    List<String> counts = new ArrayList<>();
    List<String> scene = new ArrayList<>(background(sightings));
    for (Term term : terms) {
      var entry = new Entry(term, Sighted.in(sightings, term.of()));
      boolean lookedFor = sightings.lookedFor().contains(term.of().name());
      if (lookedFor && !entry.seen().boxes().isEmpty()) {
        located.add(entry);
      } else if (lookedFor || isSumOfKinds(term.of(), sightings)) {
        counts.add(count(entry));
      }
      if (sightings.tags().getOrDefault(term.of().name(), false)) {
        scene.add(term.many());
      }
    }
    Stream<String> places =
        located.stream()
            .sorted(comparingDouble(entry -> -entry.seen().nearness()))
            .map(entry -> place(entry, coordinates));
    return Stream.concat(places, Stream.of(String.join(", ", counts), String.join(", ", scene)))
        .filter(line -> !line.isEmpty())
        .map(line -> "- " + line + "\n")
        .collect(joining("", "Detected, nearest first:\n", ""));
  }

  private static Set<String> classesOf(Rule rule, Templates templates) {
    return templates.all().stream()
        .filter(it -> it.rule() == rule)
        .flatMap(it -> it.classNames().stream())
        .collect(toSet());
  }

  /** A category is counted in questions only where all its kinds are. */
  private static boolean isSumOfKinds(SceneClass of, Sightings sightings) {
    return !of.subcategories().isEmpty() && sightings.lookedFor().containsAll(of.subcategories());
  }

  private static String count(Entry entry) {
    return entry.term().many() + ": " + entry.seen().boxes().size();
  }

  private static String place(Entry entry, Coordinates coordinates) {
    Sighted seen = entry.seen();
    int most = entry.term().grounded() ? Templates.MOST_GROUNDED : MOST_BOXES;
    List<Box> shown = seen.boxes().size() <= most ? seen.boxes() : seen.boxes().subList(0, 1);
    return "%s%s, largest %s %s %s"
        .formatted(
            count(entry),
            entry.term().halves() ? ", most " + seen.busierHalf() : "",
            entry.term().one(),
            seen.sideOfPicture(),
            new Reference.Boxes(shown).write(coordinates));
  }

  private static List<String> background(Sightings sightings) {
    return Stream.concat(
            Stream.ofNullable(sightings.timePeriod())
                .map(it -> it == TimePeriod.DAY ? "day" : "night"),
            Stream.ofNullable(sightings.roadType())
                .map(it -> it == RoadType.HIGHWAY ? "highway" : "other road"))
        .toList();
  }
}

package org.roadsight.data.published;

import static org.roadsight.data.published.Sentences.TAXONOMY;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.WrittenBoxes;

/** Finds the yes or no, count, names or boxes in a sentence of MITS. */
public final class MitsQuestions {
  private static final Pattern YES_OR_NO =
      Pattern.compile(
          "(?i)(?:^|[,.] )(?:is|are|does|do|has|have|was|were|any|can you (?:see|spot|find))\\b|\\b(?:whether|if|yes or no)\\b");
  private static final Pattern WHICH = Pattern.compile("(?i)\\b(?:which|what|list)\\b");
  private static final Pattern VERDICT = Pattern.compile("(?i)\\W*(?:yes|no)\\s*(?:[,.!]|$)");
  private static final Pattern PLACE = Pattern.compile("(?i)\\b(?:left|middle|right)\\b");
  private static final Pattern LISTED =
      Pattern.compile("[\\[,]\\s*+['\"]([\\w -]{1,40})['\"]\\s*+(?=[,\\]])");

  /** Names in MITS that the taxonomy lacks, or leaves open. */
  private static final List<String> OWN_VEHICLES = List.of("bike", "administration");

  static final String MIXED_SCENE = "person_vehicle";
  private static final List<String> ROAD_USERS = List.of("person", "vehicle");
  static final List<String> EVENTS =
      TAXONOMY.categories().stream()
          .map(SceneClass::name)
          .filter(it -> !ROAD_USERS.contains(it))
          .toList();

  private record Asked(String subject, boolean which, boolean yesOrNo) {
    Asked(String question) {
      this(
          Sentences.subject(question),
          WHICH.matcher(question).find(),
          YES_OR_NO.matcher(question).find());
    }
  }

  /** Millions of questions are worded from a few templates. */
  private static final LoadingCache<String, Asked> ASKED =
      CacheBuilder.newBuilder().maximumSize(100_000).build(CacheLoader.from(Asked::new));

  private MitsQuestions() {}

  /**
   * One question. An answer that lacks what was asked for makes it unscorable.
   *
   * @param picture its path, whose scene folder gives the category
   */
  public static Sample sample(
      String id, String picture, Task task, String question, String answer) {
    boolean open = task == Task.BACKGROUND || task == Task.REASONING || task == Task.CAPTION;
    List<WrittenBoxes.Numbers> numbers = Sentences.numbers(answer);
    boolean inScale = numbers.stream().allMatch(BoxScale.UNIT::holds);
    List<Published.Span> boxes = inScale ? Sentences.spans(numbers, Coordinates.UNIT) : List.of();
    var published =
        new Published(Benchmark.MITS, id, List.of(picture), answer, Coordinates.UNIT, boxes);
    String subject = ASKED.getUnchecked(question).subject();
    String category = category(picture, subject);
    if (open) {
      return Samples.of(
          published, task, category, Sample.SCENE, question, new Reference.Text(answer));
    }
    Reference reference =
        task == Task.LOCALIZATION && !inScale
            ? new Reference.Unscorable("its published boxes are not from 0 to 1")
            : Sentences.read(published, task, subject, example(task, question, answer));
    return Samples.of(published, task, category, subject, question, reference);
  }

  /** An answer of the kind that the question asks for. */
  private static Reference example(Task task, String question, String answer) {
    if (task == Task.COUNTING) {
      return new Reference.Count(0);
    }
    if (task == Task.LOCALIZATION) {
      List<String> places =
          PLACE.matcher(question).results().map(MatchResult::group).distinct().toList();
      boolean inWords =
          places.size() > 1
              && question.contains(" or ")
              && Sentences.numbers(answer).isEmpty()
              && PLACE.matcher(answer).find();
      return inWords
          ? new Reference.Choice(places.getFirst(), places)
          : new Reference.Boxes(List.of());
    }
    Asked asked = ASKED.getUnchecked(question);
    boolean yesOrNo = !asked.which() && (asked.yesOrNo() || VERDICT.matcher(answer).lookingAt());
    return yesOrNo
        ? new Reference.YesNo(false)
        : new Reference.Names(List.of(), options(question, answer));
  }

  /**
   * What the question offers or asks the kinds of, so that naming one too many is wrong, and
   * whatever else the answer lists.
   */
  private static List<String> options(String question, String answer) {
    List<SceneClass> named = Sentences.classes(question);
    List<String> offered =
        named.size() == 1
            ? named.getFirst().subcategories()
            : named.stream().map(SceneClass::name).toList();
    Set<String> options = new LinkedHashSet<>(offered.isEmpty() ? EVENTS : offered);
    if (named.equals(List.of(TAXONOMY.get("vehicle")))) {
      options.addAll(OWN_VEHICLES);
    }
    LISTED
        .matcher(answer)
        .results()
        .map(match -> Taxonomy.normalise(match.group(1)))
        .filter(word -> !word.isEmpty())
        .forEach(word -> options.add(TAXONOMY.find(word).map(SceneClass::name).orElse(word)));
    return List.copyOf(options);
  }

  /** The paper scores by the category of the picture. People and vehicles share a folder. */
  private static String category(String picture, String subject) {
    List<String> steps = Shot.steps(picture);
    Optional<String> asked = TAXONOMY.find(subject).map(SceneClass::category);
    if (steps.contains(MIXED_SCENE)) {
      return asked.filter(ROAD_USERS::contains).orElse("vehicle");
    }
    return steps.stream().filter(EVENTS::contains).findFirst().or(() -> asked).orElse(Sample.SCENE);
  }
}

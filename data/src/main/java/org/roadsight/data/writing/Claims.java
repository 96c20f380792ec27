package org.roadsight.data.writing;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Mention;
import org.roadsight.data.scoring.Vocabulary;
import org.roadsight.data.scoring.Words;

/**
 * Reads what a text claims that labels could refute. In doubt it finds no claim, since a reviewer
 * sees what passes: "could cause a collision" claims no collision, and "a bus lane" no bus.
 */
final class Claims {
  /** Stands for fair weather, which no class of the taxonomy names. */
  static final String CLEAR = "clear";

  private record Rewording(Pattern from, String to) {
    Rewording(String from, String to) {
      this(Pattern.compile("\\b(?:" + from + ")\\b"), to);
    }
  }

  private static final List<Rewording> REWORDINGS =
      List.of(
          new Rewording(
              "(?:bus|car|truck|bicycle|motorcycle|pedestrian|taxi|vehicle|crash|fire)"
                  + " (?:stop|lane|park|crossing|bridge|path|walkway|barrier|hydrant|station)s?",
              "place"),
          new Rewording("raining|rainfall", "rain"),
          new Rewording("snowing|snowfall", "snow"),
          new Rewording("misty", "fog"),
          new Rewording("dark outside", "night"),
          new Rewording("bright outside", "day"),
          new Rewording("clear (?:blue )?(?:sky|skies|weather)|weather (?:is )?clear", "sunny"),
          new Rewording("clear|(?<!bad )weather", "plain"),
          new Rewording(
              "(?:empty (?:road|highway|street)|(?:road|highway) (?:is )?empty)"
                  + "(?! (?:except|apart|ahead|behind|on|in)\\b)",
              "; no vehicle ;"),
          new Rewording("(?:fewer|less) than \\d+|(?:up to|at most|about|around) \\d+", "several"));
  private static final Splitter CLAUSES =
      Splitter.onPattern(
          "(?<!\\d)[.;!?]|[.;!?](?!\\d)|\\b(?:but|while|which|because|so|and there)\\b");
  private static final Pattern SUPPOSITION =
      Pattern.compile(
          "\\b(?:could|might|may|would|will|should|if|likely|possibl[ey]|potential(?:ly)?|risk"
              + "|danger|chance|expect(?:ed)?|about to|prevent|avoid|than|lead to|designed|(?:lanes?|enough|room) for)\\b");
  private static final Pattern DEFINITE =
      Pattern.compile("\\bthe((?: (?!(?:of|is|are|in|on|to|for|from|with|by)\\b)\\p{L}+){1,2})");
  private static final Set<String> OF_THE_WHOLE =
      Prose.words(
          "no not none nor neither and with without on at by during only just exactly total taken"
              + " has have road highway street expressway day daytime daylight night nighttime"
              + " time sunny");

  private final Vocabulary vocabulary;
  private final Set<String> classWords;

  Claims(Taxonomy taxonomy) {
    this.vocabulary = new Vocabulary(taxonomy);
    this.classWords =
        taxonomy.words().keySet().stream()
            .flatMap(it -> Prose.words(it).stream())
            .collect(toUnmodifiableSet());
  }

  Stream<Claim> ofStatement(String text) {
    return CLAUSES
        .splitToStream(reworded(text))
        .flatMap(clause -> Stream.concat(presupposed(clause), stated(clause)));
  }

  /** "Is the bus late?" claims a bus whatever the answer is. */
  Stream<Claim> ofAnswer(String question, boolean yes) {
    String asked = reworded(question);
    // A yes to "a bus or a van?" and a no to "a bus and a van?" settle nothing about either.
    boolean settles = !asked.contains(yes ? " or " : " and ");
    Stream<Claim> answered =
        stated(asked)
            .filter(claim -> settles && (yes || claim.whole()))
            .map(claim -> yes ? claim : claim.denied());
    return Stream.concat(presupposed(asked), answered);
  }

  /** Whether a question asks only if a thing is there that it takes for granted. */
  boolean begsItself(String question) {
    String asked = reworded(question);
    List<String> granted = presupposed(asked).map(Claim::name).toList();
    List<Claim> stated = stated(asked).toList();
    return !stated.isEmpty()
        && stated.stream().allMatch(it -> it.whole() && granted.contains(it.name()));
  }

  /** The classes that a clause takes for granted. */
  private Stream<Claim> presupposed(String clause) {
    return DEFINITE
        .matcher(reworded(clause))
        .results()
        .flatMap(it -> vocabulary.mentions(Words.of(it.group(1)), List.of()).stream())
        .filter(it -> !Set.of("day", "night", CLEAR).contains(it.name()))
        .map(it -> new Claim(it.name(), true, OptionalInt.empty(), false));
  }

  private Stream<Claim> stated(String clause) {
    Words words = Words.of(SUPPOSITION.splitAsStream(clause).findFirst().orElse(""));
    boolean whole =
        Prose.contentWords(clause).stream()
            .allMatch(it -> classWords.contains(it) || OF_THE_WHOLE.contains(it) || isNumber(it));
    return vocabulary.mentions(words, List.of("day", "night")).stream()
        .map(it -> new Claim(it.name(), !it.denied(), number(words, it), whole));
  }

  private static OptionalInt number(Words words, Mention mention) {
    return mention.numberAt().stream()
        .flatMap(at -> words.numberAt(at).stream())
        .filter(number -> number > 0)
        .findFirst();
  }

  private static boolean isNumber(String word) {
    return Character.isDigit(word.charAt(0));
  }

  private static String reworded(String text) {
    String plain = Words.of(text).toString();
    for (Rewording rewording : REWORDINGS) {
      plain = rewording.from().matcher(plain).replaceAll(rewording.to());
    }
    return plain;
  }
}

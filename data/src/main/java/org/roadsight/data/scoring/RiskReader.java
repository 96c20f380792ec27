package org.roadsight.data.scoring;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/**
 * Reads the cameras, factors, objects and directions out of a risk analysis in free words. It knows
 * what may be named, and never the right answer.
 */
public final class RiskReader {
  private static final Splitter CLAUSES = Splitter.onPattern("[.!?](?:\\s|$)|[;\\n]");

  /** Stand for the names of cameras and directions, which may hold stops, digits and classes. */
  private static final char FIRST_CAMERA = '\uE000';

  private static final char FIRST_DIRECTION = '\uE100';

  private final Taxonomy taxonomy;
  private final Vocabulary vocabulary;

  public RiskReader(Taxonomy taxonomy, Vocabulary vocabulary) {
    this.taxonomy = taxonomy;
    this.vocabulary = vocabulary;
  }

  /** Empty if the reply neither puts a factor at a camera nor says that there is none. */
  public Optional<Risks> read(String reply, Risks.Scope scope) {
    String text = mark(reply, scope.cameras(), FIRST_CAMERA);
    text = mark(text, scope.directions(), FIRST_DIRECTION);
    List<Risk> risks = new ArrayList<>();
    List<String> cameras = List.of();
    for (String clause : CLAUSES.split(text)) {
      for (String part : parts(clause, scope)) {
        List<String> named = marked(part, scope.cameras(), FIRST_CAMERA);
        cameras = named.isEmpty() ? cameras : named;
        cameras.forEach(camera -> risks.addAll(risks(part, camera, scope)));
      }
    }
    boolean denies = Words.of(text).list().stream().anyMatch(Vocabulary.DENIALS::contains);
    return Optional.of(new Risks(risks, scope)).filter(_ -> denies || !risks.isEmpty());
  }

  /** Cuts "A has a jam, and B a crash" before B, but not "A and B have a jam". */
  private List<String> parts(String clause, Risks.Scope scope) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    int lastCamera = -1;
    for (int at = 0; at < clause.length(); at++) {
      int camera = clause.charAt(at) - FIRST_CAMERA;
      if (camera >= 0 && camera < scope.cameras().size()) {
        if (lastCamera >= 0 && saysSomething(clause.substring(lastCamera, at), scope)) {
          // In "a jam at A, a crash at B" the next part begins right after A.
          boolean camerasFollow = saysSomething(clause.substring(start, lastCamera), scope);
          int cut = camerasFollow ? lastCamera + 1 : at;
          parts.add(clause.substring(start, cut));
          start = cut;
        }
        lastCamera = at;
      }
    }
    parts.add(clause.substring(start));
    return parts;
  }

  private boolean saysSomething(String text, Risks.Scope scope) {
    return !mentions(text, scope).isEmpty()
        || Words.of(text).list().stream().anyMatch(it -> it.matches("no|not|nothing|clear|safe"));
  }

  private List<Risk> risks(String part, String camera, Risks.Scope scope) {
    List<String> named =
        mentions(part, scope).stream().filter(it -> !it.denied()).map(Mention::name).toList();
    List<String> objects =
        named.stream()
            .flatMap(name -> taxonomy.find(name).stream())
            .filter(of -> of.located() && !of.isCategory())
            .map(SceneClass::name)
            .distinct()
            .toList();
    List<String> directions = marked(part, scope.directions(), FIRST_DIRECTION);
    String direction = directions.size() == 1 ? directions.getFirst() : null;
    return scope.factors().stream()
        .filter(factor -> named.stream().anyMatch(name -> means(name, factor)))
        .map(factor -> new Risk(camera, factor.name(), objects, direction))
        .toList();
  }

  private List<Mention> mentions(String text, Risks.Scope scope) {
    return vocabulary.mentions(
        Words.of(text), scope.factors().stream().map(RiskReader::spelt).toList());
  }

  private boolean means(String name, Risks.Factor factor) {
    return name.equals(spelt(factor))
        || factor.causes().stream()
            .flatMap(cause -> taxonomy.find(cause).stream())
            .anyMatch(cause -> cause.includes(name));
  }

  private static String spelt(Risks.Factor factor) {
    return Words.of(factor.name()).toString();
  }

  /** Replaces each whole name, in any case, by the character for its place in the list. */
  static String mark(String text, List<String> names, char first) {
    if (names.isEmpty()) {
      return text;
    }
    List<String> longestFirst =
        names.stream().sorted(comparingInt(String::length).reversed()).toList();
    String any =
        longestFirst.stream()
            .map(name -> "(" + Pattern.quote(name) + ")")
            .collect(joining("|", "(?iu)(?<![\\p{L}\\d])(?:", ")(?![\\p{L}\\d])"));
    return Pattern.compile(any)
        .matcher(text)
        .replaceAll(
            found -> {
              int group = 1;
              while (found.group(group) == null) {
                group++;
              }
              return Character.toString(first + names.indexOf(longestFirst.get(group - 1)));
            });
  }

  static List<String> marked(String text, List<String> names, char first) {
    return names.stream().filter(name -> text.indexOf(first + names.indexOf(name)) >= 0).toList();
  }
}

package org.roadsight.data.formats;

import static org.roadsight.data.scene.Provenance.IMPORTED;
import static org.roadsight.data.scene.Taxonomy.normalise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/** What a set's own words mean in the taxonomy, given the user's {@code --map}. */
public final class Lexicon {
  public static final String IGNORE = "ignore";

  private static final List<String> NEGATIONS = List.of("without", "non", "not", "no");
  private static final Set<String> SAY_NOTHING = Set.of("object", "objects", "target", "thing");
  private static final Map<String, Label> SETTINGS =
      Map.of(
          "day", new Label.Period(TimePeriod.DAY, IMPORTED),
          "night", new Label.Period(TimePeriod.NIGHT, IMPORTED),
          "highway", new Label.Road(RoadType.HIGHWAY, IMPORTED));

  private final Taxonomy taxonomy;
  private final Map<String, String> map = new HashMap<>();
  private final Map<String, Optional<SceneClass>> classes = new HashMap<>();

  public Lexicon(Taxonomy taxonomy, Map<String, String> map) {
    this.taxonomy = taxonomy;
    map.forEach((from, to) -> this.map.put(normalise(from), normalise(to)));
  }

  /** Whether the user dropped the name, or the name that it negates. */
  public boolean isIgnored(String name) {
    return IGNORE.equals(map.get(normalise(name)))
        || (!map.containsKey(normalise(name))
            && negated(normalise(name)).anyMatch(rest -> IGNORE.equals(map.get(rest))));
  }

  /** The class of a box with this name. */
  public Optional<SceneClass> boxClass(String name) {
    return classes.computeIfAbsent(name, _ -> taxonomy.find(mapped(name)));
  }

  /** What a folder's name, or any other tag, says about a whole picture. */
  public Optional<Label> tag(String name) {
    return map.containsKey(normalise(name))
        ? plain(mapped(name))
        : plainOrNegated(normalise(name), rest -> plain(mapped(rest)));
  }

  /** The meaning of a word as it stands, such as {@code no-rain}, whatever the map says. */
  public Optional<Label> plain(String word) {
    return plainOrNegated(normalise(word), this::positive);
  }

  /** Whether an attribute's value tells which kind of thing a box with this label is. */
  boolean isKindOf(String label, String value) {
    Optional<SceneClass> kind = boxClass(value).filter(SceneClass::located);
    return kind.isPresent()
        && boxClass(label)
            .map(it -> it.category().equals(kind.get().category()) && !kind.get().isCategory())
            .orElseGet(() -> SAY_NOTHING.contains(mapped(label)));
  }

  /** One spelling for all the names of a class. */
  String canonical(String name) {
    return boxClass(name).map(SceneClass::name).orElseGet(() -> normalise(name));
  }

  private String mapped(String name) {
    return map.getOrDefault(normalise(name), normalise(name));
  }

  private Optional<Label> plainOrNegated(String words, Function<String, Optional<Label>> meaning) {
    return positive(words)
        .or(
            () ->
                negated(words)
                    .flatMap(rest -> meaning.apply(rest).flatMap(Lexicon::opposite).stream())
                    .findFirst());
  }

  private Optional<Label> positive(String words) {
    return taxonomy
        .find(words)
        .<Label>map(found -> new Label.Tag(found.name(), true, IMPORTED))
        .or(() -> Optional.ofNullable(SETTINGS.get(words)));
  }

  private static Stream<String> negated(String words) {
    return NEGATIONS.stream()
        .filter(words::startsWith)
        .map(negation -> words.substring(negation.length()).strip());
  }

  private static Optional<Label> opposite(Label label) {
    return switch (label) {
      case Label.Tag tag -> Optional.of(new Label.Tag(tag.className(), !tag.present(), IMPORTED));
      case Label.Period it ->
          Optional.ofNullable(SETTINGS.get(it.period() == TimePeriod.DAY ? "night" : "day"));
      case Label.Road it ->
          Optional.of(
              new Label.Road(
                  it.type() == RoadType.HIGHWAY ? RoadType.OTHER : RoadType.HIGHWAY, IMPORTED));
      case Label.Boxed _ -> Optional.empty();
    };
  }
}

package org.roadsight.data.scene;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.TextFile;

/** The classes that labels may name, in the order of their file, and the words that mean them. */
public final class Taxonomy {
  public static final String FILE = "taxonomy.yaml";

  private static final CharMatcher SEPARATORS =
      CharMatcher.anyOf("_-").or(CharMatcher.whitespace());

  private final Map<String, SceneClass> classes = new LinkedHashMap<>();
  private final Map<String, SceneClass> words = new HashMap<>();
  private final Map<String, List<String>> ambiguous = new HashMap<>();

  record Document(List<Category> categories, @Nullable Map<String, List<String>> ambiguous) {}

  record Category(
      String name,
      @Nullable String plural,
      @Nullable List<String> synonyms,
      @Nullable Boolean recognised,
      boolean counted,
      boolean located,
      @Nullable List<Subcategory> subcategories) {}

  record Subcategory(String name, @Nullable String plural, @Nullable List<String> synonyms) {}

  private Taxonomy(TextFile file) {
    Document document = file.yaml(Document.class);
    for (Category category : document.categories()) {
      List<Subcategory> members = new ArrayList<>();
      members.add(new Subcategory(category.name(), category.plural(), category.synonyms()));
      members.addAll(requireNonNullElse(category.subcategories(), List.of()));
      List<String> below = members.stream().skip(1).map(Subcategory::name).toList();
      for (Subcategory member : members) {
        var sceneClass =
            new SceneClass(
                member.name(),
                requireNonNullElse(member.plural(), member.name() + "s"),
                category.name(),
                member.name().equals(category.name()) ? below : List.of(),
                requireNonNullElse(category.recognised(), true),
                category.counted(),
                category.located());
        add(file, sceneClass, requireNonNullElse(member.synonyms(), List.of()));
      }
    }
    if (document.ambiguous() != null) {
      document.ambiguous().forEach((word, meanings) -> ambiguous.put(normalise(word), meanings));
    }
  }

  public static Taxonomy read(TextFile file) {
    return new Taxonomy(file);
  }

  /** The built-in taxonomy. Jobs use their workspace's, which may differ. */
  public static Taxonomy standard() {
    return read(TextFile.builtIn(FILE));
  }

  /**
   * Lower case, with single spaces for underscores and hyphens, and with the accents that macOS
   * takes apart composed.
   */
  public static String normalise(String word) {
    return SEPARATORS
        .trimAndCollapseFrom(Normalizer.normalize(word, Normalizer.Form.NFC), ' ')
        .toLowerCase(Locale.ROOT);
  }

  /** Every category, each followed by its subcategories. */
  public List<SceneClass> classes() {
    return List.copyOf(classes.values());
  }

  public List<SceneClass> categories() {
    return classes.values().stream().filter(SceneClass::isCategory).toList();
  }

  public List<SceneClass> subcategories(SceneClass category) {
    return category.subcategories().stream().map(this::get).toList();
  }

  /** The class with exactly this name, as labels store it. */
  public SceneClass get(String name) {
    SceneClass found = classes.get(name);
    if (found == null) {
      throw new RoadsightException(
          "The class \"%s\" is not in %s. Put it back, or import again with --map."
              .formatted(name, FILE));
    }
    return found;
  }

  public SceneClass categoryOf(String name) {
    return get(get(name).category());
  }

  /** The class that a name, a plural or a synonym means, however it is capitalised or joined. */
  public Optional<SceneClass> find(String word) {
    return Optional.ofNullable(words.get(normalise(word)));
  }

  /** Each name, plural and synonym, normalised, with the class that it means. */
  public Map<String, SceneClass> words() {
    return Map.copyOf(words);
  }

  /** The names of the classes that an ambiguous word such as "bike" may mean; else empty. */
  public List<String> possibleMeanings(String word) {
    return ambiguous.getOrDefault(normalise(word), List.of());
  }

  private void add(TextFile file, SceneClass sceneClass, List<String> synonyms) {
    if (classes.put(sceneClass.name(), sceneClass) != null) {
      throw new RoadsightException(
          "%s: the class \"%s\" is listed twice. Keep one."
              .formatted(file.name(), sceneClass.name()));
    }
    List<String> spellings = new ArrayList<>(List.of(sceneClass.name(), sceneClass.plural()));
    spellings.addAll(synonyms);
    for (String word : spellings) {
      SceneClass other = words.put(normalise(word), sceneClass);
      if (other != null && !other.equals(sceneClass)) {
        throw new RoadsightException(
            "%s: \"%s\" means both %s and %s. Keep it for one of them."
                .formatted(file.name(), word, other.name(), sceneClass.name()));
      }
    }
  }
}

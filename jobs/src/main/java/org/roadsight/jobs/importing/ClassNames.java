package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.joining;
import static org.roadsight.data.scene.Taxonomy.normalise;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.text.Spelling;

/** A set's words as the import needs them: what they mean, and what to tell the user if nothing. */
final class ClassNames {
  private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Set<String> NEGATIONS = Set.of("no", "non", "not", "without");

  private final Taxonomy taxonomy;
  private final Lexicon lexicon;

  ClassNames(Taxonomy taxonomy, Map<String, String> map) {
    this.taxonomy = taxonomy;
    this.lexicon = new Lexicon(taxonomy, map);
    map.forEach(
        (from, to) -> {
          if (!normalise(to).equals(Lexicon.IGNORE)) {
            require(to, "--map " + from + "=" + to);
          }
        });
  }

  Lexicon lexicon() {
    return lexicon;
  }

  /** What a folder's name says about the pictures in it. */
  Optional<Label> folderLabel(String name) {
    return lexicon.tag(name);
  }

  /** The meaning of a word that the user typed in that option. */
  Label require(String word, String option) {
    return lexicon
        .plain(word)
        .orElseThrow(
            () ->
                new RoadsightException(
                    "%s: \"%s\" is not in the taxonomy. Did you mean %s?"
                        .formatted(option, word, String.join(" or ", guesses(word)))));
  }

  /** Says that a name is unknown and what to do. {@code uses} is as in "379 boxes". */
  String unknown(String name, String uses, List<String> otherGuesses) {
    List<String> likely = likelyMeanings(name);
    List<String> examples = !likely.isEmpty() ? likely : otherGuesses;
    return "Unknown class \"%s\" (%s). Say what it is, as in %s, or add it to the taxonomy."
        .formatted(
            name,
            uses,
            examples.stream().map(meaning -> option(name, meaning)).collect(joining(" or ")));
  }

  /** The classes that a name mentions, with {@code no-} in front where it denies them. */
  List<String> mentionedIn(String name) {
    List<String> words = words(name);
    Set<String> found = new LinkedHashSet<>();
    for (int i = 0; i < words.size(); i++) {
      boolean denied = words.subList(0, i).stream().anyMatch(NEGATIONS::contains);
      Optional<Label> pair =
          i + 1 < words.size()
              ? lexicon.plain(words.get(i) + " " + words.get(i + 1))
              : Optional.empty();
      if (pair.orElse(lexicon.plain(words.get(i)).orElse(null)) instanceof Label.Tag tag) {
        found.add((denied || !tag.present() ? "no-" : "") + tag.className().replace(' ', '-'));
      }
    }
    return List.copyOf(found);
  }

  /** Also parts {@code wetRoad2} into wet and road. */
  static List<String> words(String name) {
    return WORD_BREAK
        .splitAsStream(name)
        .filter(it -> !it.isEmpty())
        .map(Taxonomy::normalise)
        .toList();
  }

  static String option(String from, String to) {
    String pair = from + "=" + to;
    return "--map " + (pair.matches("[\\w=.-]+") ? pair : "\"" + pair + "\"");
  }

  private List<String> guesses(String word) {
    List<String> likely = likelyMeanings(word);
    return likely.isEmpty()
        ? Spelling.nearest(normalise(word), taxonomy.words().keySet()).stream().toList()
        : likely;
  }

  private List<String> likelyMeanings(String name) {
    return taxonomy.possibleMeanings(name).isEmpty()
        ? mentionedIn(name)
        : taxonomy.possibleMeanings(name);
  }
}

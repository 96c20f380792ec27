package org.roadsight.data.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Taxonomy;

/** Finds what a reply names, by any plural or synonym, and whether it affirms or denies it. */
public final class Vocabulary {
  static final Set<String> DENIALS =
      Set.of("no", "not", "none", "neither", "nor", "without", "nothing", "nobody", "0");
  private static final Set<String> ENDS_OF_DENIAL =
      Set.of(".", ";", "!", "?", "\n", "but", "only", "just", "except", "however", "there", "it");
  private static final Set<String> NOT_ADJECTIVES =
      Set.of("few", "couple", "dozen", "lot", "of", "and", "or", "is", "are", "the", "with");

  private static final Set<String> LINKS = Set.of("is", "are", ":");

  private record Name(List<String> words, String meaning) {}

  private final Map<String, List<Name>> byFirstWord = new HashMap<>();

  public Vocabulary(Taxonomy taxonomy) {
    taxonomy.words().forEach((word, meaning) -> learn(meaning.name(), List.of(word)));
    learn("day", List.of("daytime", "daylight"));
    learn("night", List.of("nighttime"));
    learn("clear", List.of("sunny"));
    learn("nothing", List.of("none"));
  }

  private void learn(String name, List<String> spellings) {
    for (String spelling : spellings) {
      List<String> words = Words.of(spelling).list();
      if (!words.isEmpty()) {
        byFirstWord
            .computeIfAbsent(words.getFirst(), _ -> new ArrayList<>())
            .add(new Name(words, name));
      }
    }
  }

  /** In order, and by the longest name: "emergency vehicle" is no mention of "vehicle". */
  public List<Mention> mentions(Words words, List<String> options) {
    List<Mention> mentions = new ArrayList<>();
    boolean denying = false;
    int previousEnd = 0;
    for (int start = 0; start < words.size(); start++) {
      String word = words.at(start);
      boolean deniedBefore = denying;
      if (DENIALS.contains(word)) {
        // The "No" of "No, it is night" answers the question and denies nothing after it.
        denying = words.isWordAt(start + 1);
      } else if (ENDS_OF_DENIAL.contains(word) || words.numberAt(start).isPresent()) {
        denying = false;
      }
      Name name = longestAt(words, start, options);
      if (name != null) {
        int end = start + name.words().size();
        boolean denied = deniedBefore || isDeniedAfter(words, end);
        mentions.add(new Mention(name.meaning(), denied, counter(words, previousEnd, start, end)));
        previousEnd = end;
        start = end - 1;
      }
    }
    return mentions;
  }

  /** An option goes before a name of the same length. */
  private @Nullable Name longestAt(Words words, int start, List<String> options) {
    String word = words.at(start);
    Name longest = null;
    for (Name name : byFirstWord.getOrDefault(word, List.of())) {
      longest = longer(longest, name, words, start);
    }
    for (String option : options) {
      if (option.startsWith(word)) {
        longest = longer(longest, new Name(List.of(option.split(" ")), option), words, start);
      }
    }
    return longest;
  }

  private static @Nullable Name longer(@Nullable Name longest, Name name, Words words, int start) {
    int end = start + name.words().size();
    boolean written = end <= words.size() && words.list().subList(start, end).equals(name.words());
    return written && (longest == null || name.words().size() >= longest.words().size())
        ? name
        : longest;
  }

  private static boolean isDeniedAfter(Words words, int end) {
    return LINKS.contains(words.at(end))
        && (DENIALS.contains(words.at(end + 1)) || words.at(end + 1).equals("absent"));
  }

  private static OptionalInt counter(Words words, int earliest, int start, int end) {
    for (int index = start - 1; index >= Math.max(earliest, start - 3); index--) {
      String word = words.at(index);
      if (words.numberAt(index).isPresent() || word.equals("a") || word.equals("an")) {
        return OptionalInt.of(index);
      }
      if (!words.isWordAt(index) || NOT_ADJECTIVES.contains(word)) {
        break;
      }
    }
    return words.at(end).equals(":") && words.numberAt(end + 1).isPresent()
        ? OptionalInt.of(end + 1)
        : OptionalInt.empty();
  }
}

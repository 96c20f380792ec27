package org.roadsight.data.overlap;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** WordNet's senses of a word, in whatever form it is written. */
final class Synonyms {
  private static final Splitter SPACES = Splitter.on(' ').omitEmptyStrings();

  /** WordNet's endings of nouns, verbs and adjectives, each with what takes its place. */
  private static final List<String> ENDINGS =
      SPACES.splitToList(
          "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y es>e es> ed>e ed> ing>e ing> er> est> er>e est>e");

  private final Map<String, String> senses = new HashMap<>();
  private final ListMultimap<String, String> irregular = ArrayListMultimap.create();

  /** Each list has a line with a word, then one with its senses or its irregular forms. */
  Synonyms(List<String> synsets, List<String> exceptions) {
    for (int line = 0; line + 1 < synsets.size(); line += 2) {
      senses.put(synsets.get(line), synsets.get(line + 1));
    }
    for (int line = 0; line + 1 < exceptions.size(); line += 2) {
      for (String form : SPACES.split(exceptions.get(line + 1))) {
        irregular.put(form, exceptions.get(line));
      }
    }
  }

  Stream<String> senses(String word) {
    Stream<String> bases =
        irregular.containsKey(word) ? irregular.get(word).stream() : regularBase(word).stream();
    return Stream.concat(Stream.of(word), bases)
        .flatMap(it -> SPACES.splitToStream(senses.getOrDefault(it, "")))
        .distinct();
  }

  private Optional<String> regularBase(String word) {
    if (word.length() <= 2 || word.endsWith("ss")) {
      return Optional.empty();
    }
    return ENDINGS.stream()
        .map(Splitter.on('>')::splitToList)
        .filter(rule -> word.endsWith(rule.getFirst()))
        .map(rule -> word.substring(0, word.length() - rule.getFirst().length()) + rule.getLast())
        .filter(senses::containsKey)
        .findFirst();
  }
}

package org.roadsight.data.overlap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import opennlp.tools.stemmer.snowball.SnowballStemmer;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.overlap.Match.Kind;

/** The words of a corpus by number, and which of them METEOR takes for one another. */
final class Lexicon {
  /** The stemmer of Meteor's day cut "added" to "ad". */
  private static final Pattern SHORT_DOUBLE =
      Pattern.compile("^([aeo])([bdfgmnprt])\\2(?:ed|ing)(?:ly|s)?$");

  private final Object2IntMap<String> numbers = new Object2IntOpenHashMap<>();
  private final List<String> words = new ArrayList<>();
  private final int[] stems;
  private final BitSet functionWords = new BitSet();
  private final List<IntSet> synonyms = new ArrayList<>();
  private final Paraphrases paraphrases = new Paraphrases(numbers::getInt);

  Lexicon(Stream<List<String>> texts, @Nullable MeteorTables tables) {
    numbers.defaultReturnValue(-1);
    texts.forEach(text -> text.forEach(this::enter));
    var stemmer = new SnowballStemmer(SnowballStemmer.ALGORITHM.ENGLISH);
    // Meteor too compares the hashes of stems.
    stems =
        words.stream()
            .map(word -> SHORT_DOUBLE.matcher(word).replaceFirst("$1$2"))
            .mapToInt(word -> stemmer.stem(word).toString().hashCode())
            .toArray();
    if (tables != null) {
      tables.lines("function/english.words").stream()
          .filter(numbers::containsKey)
          .mapToInt(numbers::getInt)
          .forEach(functionWords::set);
      link(
          new Synonyms(
              tables.lines("synonym/english.synsets"), tables.lines("synonym/english.exceptions")));
      tables.paraphrases(paraphrases::add);
    }
  }

  int[] numbers(List<String> text) {
    int[] found = new int[text.size()];
    Arrays.setAll(found, index -> numbers.getInt(text.get(index)));
    return found;
  }

  boolean isFunctionWord(int word) {
    return functionWords.get(word);
  }

  /** For each word of the reference, the matches that start there, in Meteor's order. */
  List<List<Match>> matches(int[] answer, int[] reference) {
    boolean same = Arrays.equals(answer, reference);
    List<List<Match>> all = new ArrayList<>(reference.length);
    for (int start = 0; start < reference.length; start++) {
      all.add(wordMatches(answer, reference[start], start, same));
    }
    if (!same) {
      paraphrases.find(
          reference,
          answer,
          (start, length, at, span) ->
              all.get(start).add(new Match(Kind.PARAPHRASE, start, length, at, span)));
      paraphrases.find(
          answer,
          reference,
          (at, span, start, length) ->
              all.get(start).add(new Match(Kind.PARAPHRASE, start, length, at, span)));
    }
    return all;
  }

  private List<Match> wordMatches(int[] answer, int word, int start, boolean onlyExact) {
    List<Match> matches = new ArrayList<>();
    for (int at = 0; at < answer.length; at++) {
      if (answer[at] == word) {
        matches.add(new Match(Kind.EXACT, start, 1, at, 1));
      }
    }
    for (int at = 0; at < answer.length && !onlyExact; at++) {
      if (stems[answer[at]] == stems[word] && answer[at] != word) {
        matches.add(new Match(Kind.STEM, start, 1, at, 1));
      }
    }
    IntSet alike = synonyms.get(word);
    for (int at = 0; at < answer.length && !onlyExact && !alike.isEmpty(); at++) {
      if (alike.contains(answer[at])) {
        matches.add(new Match(Kind.SYNONYM, start, 1, at, 1));
      }
    }
    return matches;
  }

  private void enter(String word) {
    if (numbers.putIfAbsent(word, words.size()) < 0) {
      words.add(word);
      synonyms.add(new IntOpenHashSet(0));
    }
  }

  private void link(Synonyms wordNet) {
    ListMultimap<String, Integer> bySense = ArrayListMultimap.create();
    words.forEach(
        word -> wordNet.senses(word).forEach(it -> bySense.put(it, numbers.getInt(word))));
    for (var sense : bySense.asMap().values()) {
      for (int word : sense) {
        synonyms.get(word).addAll(sense);
        synonyms.get(word).remove(word);
      }
    }
  }
}

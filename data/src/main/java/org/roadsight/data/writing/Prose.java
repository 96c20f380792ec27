package org.roadsight.data.writing;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.roadsight.data.scoring.Words;

/** Texts compared by what they say, whatever their case, spacing and filler words. */
public final class Prose {
  private static final Set<String> FILLERS =
      words(
          "a an the any some is are be there it this that these of do does can you see seen"
              + " visible present shown show shows appear appears to image picture photo scene"
              + " frame view in currently answer yes or");
  private static final Pattern END_OF_SENTENCE = Pattern.compile("(?<=[.!?])\\s+");
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private Prose() {}

  /** On one line and with its accents composed, as it survives a spreadsheet. */
  public static String tidy(String text) {
    return SPACE.trimAndCollapseFrom(Normalizer.normalize(text, Normalizer.Form.NFC), ' ');
  }

  /** The same for two wordings of one question. */
  public static String gist(String text) {
    return String.join(" ", contentWords(text));
  }

  /** The share of their content words that both have, from 0 to 1. */
  static double overlap(String one, String other) {
    Set<String> ours = Set.copyOf(contentWords(one));
    Set<String> theirs = Set.copyOf(contentWords(other));
    int all = Sets.union(ours, theirs).size();
    return all == 0 ? 1 : (double) Sets.intersection(ours, theirs).size() / all;
  }

  static List<String> sentences(String text) {
    return Splitter.on(END_OF_SENTENCE).omitEmptyStrings().splitToList(tidy(text));
  }

  static List<String> contentWords(String text) {
    return Words.of(text).list().stream()
        .filter(word -> Character.isLetterOrDigit(word.charAt(0)) && !FILLERS.contains(word))
        .toList();
  }

  static Set<String> words(String spaced) {
    return Splitter.on(' ').splitToStream(spaced).collect(toUnmodifiableSet());
  }
}

package org.roadsight.data.overlap;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Splits a text into words as Meteor's option {@code -norm} does. Any thread may use it. */
final class MeteorWords {
  private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** Latin and Cyrillic. Any other letter is a word by itself. */
  private static final String LETTERS = "A-Za-zÀ-ÖØ-öø-žЀ-ԧꙀ-ꙮ꙾-ꚗᴀ-ᵿ";

  private static final Pattern LETTER = Pattern.compile("[" + LETTERS + "]");

  private record Piece(String text, String lowerCase, boolean hasFullStop) {
    Piece(String text) {
      this(
          text,
          text.toLowerCase(Locale.ROOT),
          text.endsWith(".") && !text.endsWith("..") && text.length() > 1);
    }
  }

  private record Rewrite(Pattern from, String to) {
    Rewrite(String from, String to) {
      this(Pattern.compile(from.replace("@", LETTERS)), to);
    }
  }

  /** In order. An {@code @} stands for the letters. */
  private static final List<Rewrite> REWRITES =
      List.of(
          new Rewrite("[^-@0-9 .,'`‘’]|\\.{2,}", " $0 "),
          new Rewrite("([^0-9]),([^0-9])", "$1 , $2"),
          new Rewrite("([0-9]),([^0-9])", "$1 , $2"),
          new Rewrite("([^0-9]),([0-9])", "$1 , $2"),
          new Rewrite("[`‘’]", "'"),
          new Rewrite("[“”]|''", " \" "),
          new Rewrite("–|--", "-"),
          new Rewrite("([@0-9.])-([@0-9])", "$1 $2"),
          new Rewrite("([^@])'([^@])", "$1 ' $2"),
          new Rewrite("([^@0-9])'([@])", "$1 ' $2"),
          new Rewrite("([@])'([^@])", "$1 ' $2"),
          new Rewrite("([@])'([@])", "$1 '$2"),
          new Rewrite("([0-9])'s", "$1 's"));

  private final Set<String> abbreviations = new HashSet<>();
  private final Set<String> beforeNumbers = new HashSet<>();
  private final Map<String, List<Piece>> pieces = new ConcurrentHashMap<>();

  /** Takes the lines of Meteor's list of words that keep their full stop. */
  MeteorWords(List<String> prefixes) {
    for (String line : prefixes) {
      List<String> fields = SPACES.splitToList(line);
      if (!fields.isEmpty() && !line.startsWith("#")) {
        (fields.contains("#NUMERIC_ONLY#") ? beforeNumbers : abbreviations).add(fields.getFirst());
      }
    }
  }

  List<String> of(String text) {
    List<Piece> all = new ArrayList<>(text.length() / 4);
    for (String run : SPACES.split(text)) {
      List<Piece> known = pieces.get(run);
      (known != null ? known : pieces.computeIfAbsent(run, MeteorWords::split)).forEach(all::add);
    }
    List<String> words = new ArrayList<>(all.size());
    for (int index = 0; index < all.size(); index++) {
      Piece piece = all.get(index);
      if (piece.hasFullStop()) {
        char next = index + 1 < all.size() ? all.get(index + 1).text().charAt(0) : ' ';
        withFullStop(piece.text(), next).forEach(it -> words.add(it.toLowerCase(Locale.ROOT)));
      } else {
        words.add(piece.lowerCase());
      }
    }
    return words;
  }

  private List<String> withFullStop(String word, char next) {
    String bare = word.substring(0, word.length() - 1);
    if (bare.contains(".") && LETTER.matcher(bare).find()) {
      return List.of(bare.replace(".", ""));
    }
    boolean kept =
        abbreviations.contains(bare)
            || (next >= 'a' && next <= 'z')
            || (next >= '0' && next <= '9' && beforeNumbers.contains(bare));
    return kept ? List.of(word) : List.of(bare, ".");
  }

  private static List<Piece> split(String run) {
    String text = " " + run + " ";
    for (Rewrite rewrite : REWRITES) {
      text = rewrite.from().matcher(text).replaceAll(rewrite.to());
    }
    return SPACES.splitToStream(text).map(Piece::new).toList();
  }
}

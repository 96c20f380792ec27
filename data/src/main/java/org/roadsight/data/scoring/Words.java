package org.roadsight.data.scoring;

import static org.roadsight.data.scoring.Numeral.digitsEnd;
import static org.roadsight.data.scoring.Numeral.isDigit;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** A text as lower-case words, numbers in digits, and the punctuation that ends a phrase. */
public record Words(List<String> list) {
  private static final String STOPS = ".,;:!?\n";
  private static final int LONGEST_NUMBER = 6;
  private static final Map<String, Integer> NUMBERS = numbers();

  public static Words of(String text) {
    String plain =
        Normalizer.normalize(text.strip(), Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replace('’', '\'')
            .replace("n't", " not")
            .replace("cannot", "can not")
            .replace("no one", "nobody");
    List<String> words = new ArrayList<>();
    int tens = 0;
    for (String word : tokens(plain)) {
      int number = NUMBERS.getOrDefault(word, -1);
      if (tens > 0 && number > 0 && number < 10) {
        words.set(words.size() - 1, String.valueOf(tens + number));
        tens = 0;
      } else {
        tens = number >= 20 ? number : 0;
        words.add(number >= 0 ? String.valueOf(number) : word);
      }
    }
    return new Words(words);
  }

  int size() {
    return list.size();
  }

  /** The empty word before the first and after the last. */
  String at(int index) {
    return index >= 0 && index < list.size() ? list.get(index) : "";
  }

  public OptionalInt numberAt(int index) {
    String word = at(index);
    return !word.isEmpty() && word.length() <= LONGEST_NUMBER && digitsEnd(word, 0) == word.length()
        ? OptionalInt.of(Integer.parseInt(word))
        : OptionalInt.empty();
  }

  boolean isWordAt(int index) {
    return !at(index).isEmpty() && Character.isLetter(at(index).charAt(0));
  }

  /** The words before the first {@code word}, or all of them. */
  Words before(String word) {
    return list.contains(word) ? new Words(list.subList(0, list.indexOf(word))) : this;
  }

  @Override
  public String toString() {
    return String.join(" ", list);
  }

  /** Runs of letters, numbers with their decimals, stops, and the dash in "2-3". */
  private static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      char first = text.charAt(start);
      int end = start + 1;
      if (isDigit(text, start)) {
        end = digitsEnd(text, start);
        end = text.startsWith(".", end) && isDigit(text, end + 1) ? digitsEnd(text, end + 1) : end;
      } else if (Character.isLetter(first)) {
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
          end++;
        }
      } else if (STOPS.indexOf(first) < 0
          && !((first == '-' || first == '–') && isDigit(text, start - 1) && isDigit(text, end))) {
        start = end;
        continue;
      }
      tokens.add(text.substring(start, end));
      start = end;
    }
    return tokens;
  }

  private static Map<String, Integer> numbers() {
    Map<String, Integer> numbers = new HashMap<>();
    String words =
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
            + " sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety";
    for (String word : Splitter.on(' ').split(words)) {
      int place = numbers.size();
      numbers.put(word, place < 20 ? place : 10 * (place - 18));
    }
    return numbers;
  }
}

package org.roadsight.data.scoring;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A text as lower-case words, numbers in digits, and the punctuation that ends a phrase. */
public record Words(List<String> list) {
  private static final Pattern TOKEN =
      Pattern.compile("\\d+(?:\\.\\d+)?|\\p{L}+|[.,;:!?\\n]|(?<=\\d)[-–](?=\\d)");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,6}");
  private static final List<String> UNITS =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen seventeen eighteen nineteen")
              .split(" "));
  private static final List<String> TENS =
      List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");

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
    for (String word : TOKEN.matcher(plain).results().map(MatchResult::group).toList()) {
      int unit = UNITS.indexOf(word);
      if (tens > 0 && unit > 0 && unit < 10) {
        words.set(words.size() - 1, String.valueOf(tens + unit));
        tens = 0;
      } else {
        tens = TENS.contains(word) ? 20 + 10 * TENS.indexOf(word) : 0;
        words.add(unit >= 0 || tens > 0 ? String.valueOf(Math.max(unit, tens)) : word);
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
    return WHOLE_NUMBER.matcher(at(index)).matches()
        ? OptionalInt.of(Integer.parseInt(at(index)))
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
}

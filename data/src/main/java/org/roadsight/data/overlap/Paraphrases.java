package org.roadsight.data.overlap;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Phrases that mean the same. Only those made of a corpus's own words are kept. */
final class Paraphrases {
  interface Found {
    void at(int start, int length, int otherStart, int otherLength);
  }

  private static final class Node {
    private final Int2ObjectMap<Node> next = new Int2ObjectOpenHashMap<>(1);
    private final List<int[]> others = new ArrayList<>();

    /** The first word of each of the others, side by side for a quick look. */
    private final IntArrayList firstWords = new IntArrayList(0);
  }

  private final Node root = new Node();
  private final ToIntFunction<String> numbers;
  private String lastPhrase = "";
  private @Nullable Node lastNode;

  /** Takes the number of each word, which is negative for one that the corpus lacks. */
  Paraphrases(ToIntFunction<String> numbers) {
    this.numbers = numbers;
  }

  void add(String phrase, String other) {
    if (!phrase.equals(lastPhrase)) {
      lastPhrase = phrase;
      int[] words = words(phrase);
      lastNode = words.length == 0 ? null : node(words);
    }
    if (lastNode != null) {
      int[] words = words(other);
      if (words.length > 0) {
        lastNode.others.add(words);
        lastNode.firstWords.add(words[0]);
      }
    }
  }

  /** Reports each phrase of a text with each place where the other text paraphrases it. */
  void find(int[] text, int[] other, Found found) {
    if (root.next.isEmpty()) {
      return;
    }
    long[] inOther = new long[Long.SIZE];
    for (int word : other) {
      inOther[(word >> 6) % Long.SIZE] |= 1L << word;
    }
    for (int start = 0; start < text.length; start++) {
      Node node = root.next.get(text[start]);
      for (int end = start + 1;
          node != null;
          node = end < text.length ? node.next.get(text[end++]) : null) {
        int[] firstWords = node.firstWords.elements();
        for (int index = 0; index < node.firstWords.size(); index++) {
          if ((inOther[(firstWords[index] >> 6) % Long.SIZE] & 1L << firstWords[index]) == 0) {
            continue;
          }
          int[] phrase = node.others.get(index);
          for (int at = 0; at + phrase.length <= other.length; at++) {
            if (other[at] == phrase[0]
                && Arrays.equals(phrase, 0, phrase.length, other, at, at + phrase.length)) {
              found.at(start, end - start, at, phrase.length);
            }
          }
        }
      }
    }
  }

  private Node node(int[] words) {
    Node node = root;
    for (int word : words) {
      node = node.next.computeIfAbsent(word, _ -> new Node());
    }
    return node;
  }

  /** None if one of them is unknown. */
  private int[] words(String phrase) {
    var words = new IntArrayList(4);
    for (int start = 0, end; start < phrase.length(); start = end + 1) {
      int space = phrase.indexOf(' ', start);
      end = space < 0 ? phrase.length() : space;
      int number = numbers.applyAsInt(phrase.substring(start, end));
      if (number < 0) {
        return new int[0];
      }
      words.add(number);
    }
    return words.toIntArray();
  }
}

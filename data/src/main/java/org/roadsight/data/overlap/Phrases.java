package org.roadsight.data.overlap;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** A text's phrases of one to four words, as sorted 64-bit hashes. */
final class Phrases {
  static final int LONGEST = 4;

  private final long[][] byLength = new long[LONGEST][];

  private Phrases(long[] words) {
    long[] hashes = new long[words.length];
    for (int last = 0; last < LONGEST; last++) {
      int count = Math.max(0, words.length - last);
      for (int start = 0; start < count; start++) {
        hashes[start] = HashCommon.murmurHash3(31 * hashes[start] + words[start + last]);
      }
      byLength[last] = Arrays.copyOf(hashes, count);
      Arrays.sort(byLength[last]);
    }
  }

  /** Of tokens between spaces, of which the unbreakable one counts too. */
  static Phrases of(String tokens) {
    return new Phrases(words(tokens.replace('\u00A0', ' ')));
  }

  /** A hash for each token between plain spaces. */
  static long[] words(String tokens) {
    var words = new LongArrayList(tokens.length() / 4);
    long hash = 0;
    for (int index = 0; index <= tokens.length(); index++) {
      if (index < tokens.length() && tokens.charAt(index) != ' ') {
        hash = HashCommon.mix(hash + tokens.charAt(index) + 1);
      } else if (hash != 0) {
        words.add(hash);
        hash = 0;
      }
    }
    return words.toLongArray();
  }

  int words() {
    return byLength[0].length;
  }

  /** A phrase that recurs is there as often. */
  long[] ofLength(int words) {
    return byLength[words - 1];
  }
}

package org.roadsight.data.overlap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses matches that do not overlap, by a beam search along the reference: the most words, in the
 * fewest chunks. Ties and the beam's limit decide scores, so both follow Meteor 1.5 exactly.
 */
final class Aligner {
  private static final int BEAM = 40;
  private static final int NO_CHUNK = -1;
  private static final Match[] NONE = {};

  // A rank orders paths by most worth, then fewest chunks, then least distance. Lower is better.
  private static final long WORTH = -1L << 46;
  private static final long CHUNK = 1L << 30;

  /** Matches, the last first, with the words of the answer that they take. */
  private static final class Chosen {
    private final @Nullable Match last;
    private final @Nullable Chosen before;

    /** A bit for each of the first 64 words, and for those after them, which few answers have. */
    private long taken;

    private final long[] takenLater;

    Chosen(int answerLength) {
      last = null;
      before = null;
      takenLater = new long[answerLength / Long.SIZE];
    }

    Chosen(Chosen before, Match last) {
      this.last = last;
      this.before = before;
      taken = before.taken;
      takenLater = last.answerEnd() > Long.SIZE ? before.takenLater.clone() : before.takenLater;
      for (int word = last.answerStart(); word < last.answerEnd(); word++) {
        if (word < Long.SIZE) {
          taken |= 1L << word;
        } else {
          takenLater[word / Long.SIZE - 1] |= 1L << word;
        }
      }
    }

    boolean leavesFree(Match match) {
      for (int word = match.answerStart(); word < match.answerEnd(); word++) {
        if (((word < Long.SIZE ? taken : takenLater[word / Long.SIZE - 1]) & 1L << word) != 0) {
          return false;
        }
      }
      return true;
    }
  }

  private final long[] ranks = new long[BEAM + 1];
  private final Chosen[] paths = new Chosen[BEAM + 1];
  private int size;

  private Aligner() {}

  /** Takes the matches that start at each word of the reference. Returns some of them, in order. */
  static List<Match> align(List<List<Match>> matches, int answerLength) {
    boolean[] certain = certain(matches, answerLength);
    var beam = new Aligner();
    var next = new Aligner();
    beam.offer(0, new Chosen(answerLength), null);
    for (int word = 0; word < matches.size(); word++) {
      Match[] starting = matches.get(word).toArray(NONE);
      next.size = 0;
      for (int path = 0; path < beam.size; path++) {
        next.extend(beam.ranks[path], beam.paths[path], word, starting, certain[word]);
      }
      Aligner spent = beam;
      beam = next;
      next = spent;
    }
    next.size = 0;
    for (int path = 0; path < beam.size; path++) {
      next.extend(beam.ranks[path], beam.paths[path], matches.size(), NONE, false);
    }
    List<Match> best = new ArrayList<>();
    for (Chosen at = next.paths[0]; at != null && at.last != null; at = at.before) {
      best.add(at.last);
    }
    return best.reversed();
  }

  private void extend(long rank, Chosen path, int word, Match[] matches, boolean certain) {
    Match last = path.last;
    if (last != null && last.end() > word) {
      offer(rank, path, null);
      return;
    }
    int chunkEnd = last != null && last.end() == word ? last.answerEnd() : NO_CHUNK;
    long distance = 0;
    for (Match match : matches) {
      if (path.leavesFree(match)) {
        boolean breaks = chunkEnd != NO_CHUNK && chunkEnd != match.answerStart();
        // Meteor charges a match's distance not to its own path, but to those tried after it.
        long charged = certain ? match.distance() : distance;
        offer(rank + WORTH * match.worth() + (breaks ? CHUNK : 0) + charged, path, match);
        distance += match.distance();
      }
    }
    if (!certain) {
      offer(rank + (chunkEnd == NO_CHUNK ? 0 : CHUNK) + distance, path, null);
    }
  }

  /** Keeps the best in order, and of equals the earlier first. */
  private void offer(long rank, Chosen path, @Nullable Match added) {
    if (size == BEAM && rank >= ranks[BEAM - 1]) {
      return;
    }
    int place = size;
    while (place > 0 && ranks[place - 1] > rank) {
      place--;
    }
    if (place < size) {
      System.arraycopy(ranks, place, ranks, place + 1, size - place);
      System.arraycopy(paths, place, paths, place + 1, size - place);
    }
    ranks[place] = rank;
    paths[place] = added == null ? path : new Chosen(path, added);
    size = Math.min(BEAM, size + 1);
  }

  /** The words of the reference at which a match starts that has no rival for any of its words. */
  private static boolean[] certain(List<List<Match>> matches, int answerLength) {
    int offset = matches.size();
    int[] claims = new int[offset + answerLength];
    for (List<Match> starting : matches) {
      for (Match match : starting) {
        for (int word = match.start(); word < match.end(); word++) {
          claims[word]++;
        }
        for (int word = match.answerStart(); word < match.answerEnd(); word++) {
          claims[offset + word]++;
        }
      }
    }
    boolean[] certain = new boolean[matches.size()];
    for (int word = 0; word < certain.length; word++) {
      if (matches.get(word).size() == 1) {
        Match only = matches.get(word).getFirst();
        certain[word] =
            claimedOnce(claims, word, only.end())
                && claimedOnce(claims, offset + only.answerStart(), offset + only.answerEnd());
      }
    }
    return certain;
  }

  private static boolean claimedOnce(int[] claims, int start, int end) {
    for (int word = start; word < end; word++) {
      if (claims[word] != 1) {
        return false;
      }
    }
    return true;
  }
}

package org.roadsight.jobs.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.roadsight.jobs.models.Regimen;

/** What one update of the weights learns from. Nothing but the seed and the counts decides it. */
record Step(List<Piece> pieces) {
  /** Some questions of one lesson: {@code from} up to but without {@code to}. */
  record Piece(int lesson, int from, int to) {}

  /**
   * The steps of a stage whose lessons have so many questions, shuffled anew for every epoch. A
   * lesson's questions stay together, so that its pictures are paid for once; only the end of a
   * batch of questions parts them.
   */
  static List<Step> all(List<Integer> questions, Regimen regimen, long seed) {
    Random random = new Random(seed);
    List<Step> steps = new ArrayList<>();
    for (int epoch = 0; epoch < regimen.epochs(); epoch++) {
      List<Integer> order = new ArrayList<>(IntStream.range(0, questions.size()).boxed().toList());
      Collections.shuffle(order, random);
      steps.addAll(epoch(order, questions, regimen));
    }
    return steps;
  }

  /** The part of one process among so many. It may be empty. */
  Step share(int rank, int processes) {
    return new Step(
        IntStream.range(0, pieces.size())
            .filter(i -> i % processes == rank)
            .mapToObj(pieces::get)
            .toList());
  }

  private static List<Step> epoch(List<Integer> order, List<Integer> questions, Regimen regimen) {
    boolean byFrame = regimen.batchUnit() == Regimen.Unit.FRAMES;
    List<Step> steps = new ArrayList<>();
    int room = 0;
    for (int lesson : order) {
      int from = 0;
      while (from < questions.get(lesson)) {
        if (room == 0) {
          steps.add(new Step(new ArrayList<>()));
          room = regimen.batch();
        }
        int left = questions.get(lesson) - from;
        int taken = byFrame ? left : Math.min(left, room);
        steps.getLast().pieces().add(new Piece(lesson, from, from + taken));
        room -= byFrame ? 1 : taken;
        from += taken;
      }
    }
    return steps;
  }
}

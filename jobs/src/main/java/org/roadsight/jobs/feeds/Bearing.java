package org.roadsight.jobs.feeds;

import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;
import org.roadsight.vision.quality.Sketch;
import org.roadsight.vision.quality.View;

/**
 * Where a camera looks. Its view has changed when three frames in a row, and all three together,
 * are unlike its latest. The new view becomes the normal one when ten frames in a row agree on it.
 */
final class Bearing {
  private static final int FEWEST = 3;
  private static final int SETTLING = 10;

  private final Queue<Sketch> normal = EvictingQueue.create(6);
  private final Queue<Sketch> strange = EvictingQueue.create(SETTLING);
  private boolean moved;

  void add(Sketch sketch) {
    strange.add(sketch);
    List<Sketch> run = List.copyOf(strange);
    if (normal.size() < FEWEST || isBack(run)) {
      normal.add(sketch);
      strange.clear();
    } else if (run.size() == SETTLING && isSteady(run)) {
      normal.addAll(run);
      strange.clear();
      moved = true;
    }
  }

  boolean isChanged() {
    return strange.size() >= FEWEST;
  }

  /** Whether the normal view is another than the first. */
  boolean hasMoved() {
    return moved;
  }

  /** Traffic can hide the view in single frames, and averages out over several. */
  private boolean isBack(List<Sketch> run) {
    View view = View.of(normal);
    return view.isSameAs(View.of(List.of(run.getLast())))
        || (run.size() >= FEWEST
            && view.isSameAs(View.of(run.subList(run.size() - FEWEST, run.size()))));
  }

  private static boolean isSteady(List<Sketch> run) {
    int half = run.size() / 2;
    return View.of(run.subList(0, half)).isSameAs(View.of(run.subList(half, run.size())));
  }
}

package org.roadsight.jobs.grounding;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.roadsight.data.samples.DatasetFrame;

/** Orders frames so that a run which has time for only the first few encodes few pictures. */
final class Reuse {
  private Reuse() {}

  /**
   * Triples keep their places. The places of single frames go first to those that an earlier triple
   * showed, whose features are cached by then.
   */
  static List<DatasetFrame> order(List<DatasetFrame> frames) {
    SequencedSet<DatasetFrame> singles = new LinkedHashSet<>();
    ListMultimap<String, DatasetFrame> byPicture = ArrayListMultimap.create();
    for (DatasetFrame frame : frames) {
      if (isSingle(frame)) {
        singles.add(frame);
        byPicture.put(frame.pixels(), frame);
      }
    }
    List<DatasetFrame> ordered = new ArrayList<>();
    for (DatasetFrame frame : frames) {
      if (isSingle(frame)) {
        ordered.add(singles.removeFirst());
      } else {
        ordered.add(frame);
        frame.pixelHashes().stream()
            .flatMap(picture -> byPicture.removeAll(picture).stream())
            .filter(singles::contains)
            .forEach(singles::addFirst);
      }
    }
    return ordered;
  }

  private static boolean isSingle(DatasetFrame frame) {
    return frame.pixelHashes().size() == 1;
  }
}

package org.roadsight.vision.redaction;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;

/**
 * Fills in what a finder missed in one frame of a video, from the frames around it.
 *
 * <p>What is seen before and after, but not now, is masked on the straight way between. What is
 * clearly seen on either side is also masked where it was.
 */
public final class Carrying {
  /** How many frames to either side count. */
  public static final int REACH = 4;

  /** Most guesses below this are false, and come and go with each frame. */
  private static final double FAINT = 0.2;

  private static final double SAME_PLACE_IOU = 0.6;
  private static final double SAME_AREA = 0.85;

  private record Seen(Region region, int framesAway) {}

  private Carrying() {}

  /** The regions of the frame at this place in a run of frames, with those carried to it. */
  public static List<Region> to(int place, List<List<Region>> frames) {
    List<Region> own = frames.get(place);
    List<Seen> before = missed(place, -1, frames);
    List<Seen> after = missed(place, 1, frames);
    List<Region> all = new ArrayList<>(own);
    for (Seen last : before) {
      after.stream()
          .filter(next -> couldBeOne(last, next))
          .min(comparingDouble(next -> distance(last, next)))
          .ifPresent(next -> add(all, last.region(), between(last, next)));
    }
    Stream.concat(before.stream(), after.stream())
        .map(Seen::region)
        .filter(it -> it.confidence() >= FAINT)
        .forEach(it -> add(all, it, it.box()));
    return List.copyOf(all);
  }

  /** What is seen in this direction of time, and not again one frame nearer. */
  private static List<Seen> missed(int place, int direction, List<List<Region>> frames) {
    List<Seen> missed = new ArrayList<>();
    for (int away = 1; away <= REACH; away++) {
      int index = place + direction * away;
      if (index < 0 || index >= frames.size()) {
        break;
      }
      for (Region region : frames.get(index)) {
        if (!holds(frames.get(index - direction), region)) {
          missed.add(new Seen(region, away));
        }
      }
    }
    return missed;
  }

  private static void add(List<Region> regions, Region seen, Box box) {
    var carried = new Region(seen.kind(), box, seen.confidence(), true);
    if (!holds(regions, carried)) {
      regions.add(carried);
    }
  }

  /** Whether one of the regions is the same thing, and not just the smaller part of it. */
  private static boolean holds(List<Region> regions, Region region) {
    return regions.stream()
        .anyMatch(
            other ->
                other.kind() == region.kind()
                    && other.box().iou(region.box()) > SAME_PLACE_IOU
                    && other.box().area() > SAME_AREA * region.box().area());
  }

  /** Nothing moves by more than its own length from one frame to the next. */
  private static boolean couldBeOne(Seen last, Seen next) {
    Box box = last.region().box();
    double length = Math.max(box.x2() - box.x1(), box.y2() - box.y1());
    return last.region().kind() == next.region().kind()
        && distance(last, next) <= length * (last.framesAway() + next.framesAway());
  }

  private static double distance(Seen last, Seen next) {
    Box from = last.region().box();
    Box to = next.region().box();
    return Math.hypot(to.centreX() - from.centreX(), to.centreY() - from.centreY());
  }

  private static Box between(Seen last, Seen next) {
    Box from = last.region().box();
    Box to = next.region().box();
    double share = (double) last.framesAway() / (last.framesAway() + next.framesAway());
    return Box.clipped(
        from.x1() + share * (to.x1() - from.x1()),
        from.y1() + share * (to.y1() - from.y1()),
        from.x2() + share * (to.x2() - from.x2()),
        from.y2() + share * (to.y2() - from.y2()));
  }
}

package org.roadsight.data.scene;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.roadsight.core.picture.Box;

/**
 * A part of a camera's view, as a polygon on the upright picture.
 *
 * @param name that of the road direction; empty for the other kinds
 */
public record Zone(Kind kind, String name, List<Point> corners) {
  public enum Kind {
    /** Always masked. */
    MASK,
    /** Text in it stays readable. */
    KEEP,
    /** What happens in it is of no interest. */
    IGNORE,
    /** The carriageway of one road direction. */
    DIRECTION
  }

  /** From 0 to 1 on both axes, with the origin at top left. */
  public record Point(double x, double y) {
    public Point {
      checkArgument(0 <= x && x <= 1 && 0 <= y && y <= 1, "%s, %s is not from 0 to 1", x, y);
    }
  }

  public Zone {
    checkArgument(corners.size() >= 3, "a zone needs three corners or more");
    checkArgument(name.isEmpty() != (kind == Kind.DIRECTION), "only a direction has a name");
    corners = List.copyOf(corners);
  }

  public static Zone of(Kind kind, String name, Box box) {
    return new Zone(
        kind,
        name,
        List.of(
            new Point(box.x1(), box.y1()),
            new Point(box.x2(), box.y1()),
            new Point(box.x2(), box.y2()),
            new Point(box.x1(), box.y2())));
  }

  /** The smallest box that holds it. */
  public Box bounds() {
    DoubleSummaryStatistics x = corners.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics y = corners.stream().mapToDouble(Point::y).summaryStatistics();
    return new Box(x.getMin(), y.getMin(), x.getMax(), y.getMax());
  }

  /** By the even-odd rule. Left and top edges are inside, right and bottom edges are not. */
  public boolean contains(double x, double y) {
    boolean inside = false;
    Point from = corners.getLast();
    for (Point to : corners) {
      if ((from.y() > y) != (to.y() > y)
          && x < from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x())) {
        inside = !inside;
      }
      from = to;
    }
    return inside;
  }
}

package org.roadsight.data.formats;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.roadsight.data.text.JsonFile;
import tools.jackson.databind.JsonNode;

/** The upright rectangle around a shape, in the label file's own units. */
record Extent(double x1, double y1, double x2, double y2) {
  /** Around points given as x, y, x, y. It is not finite unless there are two or more. */
  static Extent of(double... points) {
    if (points.length < 4 || points.length % 2 != 0) {
      return new Extent(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    var xs = new DoubleSummaryStatistics();
    var ys = new DoubleSummaryStatistics();
    for (int i = 0; i < points.length; i += 2) {
      xs.accept(points[i]);
      ys.accept(points[i + 1]);
    }
    return new Extent(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
  }

  /** Around the numbers in an array, which may be nested in pairs or polygons. */
  static Extent of(JsonNode points) {
    return of(numbers(points).toArray());
  }

  static Extent sized(double left, double top, double width, double height) {
    return of(left, top, left + width, top + height);
  }

  static Extent ellipse(double x, double y, double radiusX, double radiusY, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double dx = Math.hypot(radiusX * cos, radiusY * sin);
    double dy = Math.hypot(radiusX * sin, radiusY * cos);
    return new Extent(x - dx, y - dy, x + dx, y + dy);
  }

  /** Around this rectangle once it is turned clockwise about a point. */
  Extent turned(double degrees, double x, double y) {
    if (degrees == 0) {
      return this;
    }
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double[] corners = {x1, y1, x2, y1, x2, y2, x1, y2};
    for (int i = 0; i < corners.length; i += 2) {
      double dx = corners[i] - x;
      double dy = corners[i + 1] - y;
      corners[i] = x + dx * cos - dy * sin;
      corners[i + 1] = y + dx * sin + dy * cos;
    }
    return of(corners);
  }

  Extent with(Extent other) {
    return of(x1, y1, x2, y2, other.x1, other.y1, other.x2, other.y2);
  }

  boolean isFinite() {
    return Double.isFinite(x1 + y1 + x2 + y2);
  }

  private static DoubleStream numbers(JsonNode node) {
    return node.isArray()
        ? node.valueStream().flatMapToDouble(Extent::numbers)
        : DoubleStream.of(JsonFile.number(node));
  }
}

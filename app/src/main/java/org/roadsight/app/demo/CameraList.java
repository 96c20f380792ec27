package org.roadsight.app.demo;

import static java.util.stream.Collectors.joining;

import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.app.demo.scenes.Road;
import org.roadsight.app.demo.scenes.Site;
import org.roadsight.app.demo.shapes.Lens;
import org.roadsight.app.demo.shapes.Vec;

/** The camera file of drawn footage. Oncoming lanes lead to the city, the others to the airport. */
final class CameraList {
  /** In metres, and beyond anything that is drawn on the road. */
  private static final double FARTHEST = 200;

  private CameraList() {}

  static String of(List<Site> sites) {
    return sites.stream()
        .map(site -> site.camera() + "," + zones(site) + "\n")
        .collect(joining("", "id,zones\n", ""));
  }

  /** Each camera's source is a picture beside the file. */
  static String live(List<Site> sites, Duration every) {
    return sites.stream()
        .map(
            site ->
                site.camera()
                    + ","
                    + site.camera()
                    + ".jpg,"
                    + every.toSeconds()
                    + "s,"
                    + zones(site)
                    + "\n")
        .collect(joining("", "id,source,every,zones\n", ""));
  }

  /** Each takes in the verge beside it. */
  private static String zones(Site site) {
    Road road = site.road();
    double outside = road.edge() + Road.VERGE;
    if (road.oncoming() == 0 || road.oncoming() == road.lanes()) {
      return zone(road.oncoming() == 0 ? "Airport" : "City", site.lens(), -outside, outside);
    }
    double middle = road.oncoming() * Road.LANE - road.edge();
    return zone("City", site.lens(), -outside, middle)
        + " | "
        + zone("Airport", site.lens(), middle, outside);
  }

  private static String zone(String direction, Lens lens, double left, double right) {
    var inView =
        new Area(
            lens.outline(
                List.of(
                    new Vec(left, 0, 0),
                    new Vec(right, 0, 0),
                    new Vec(right, FARTHEST, 0),
                    new Vec(left, FARTHEST, 0))));
    inView.intersect(new Area(new Rectangle2D.Double(0, 0, Lens.WIDTH, Lens.HEIGHT)));
    List<String> corners = new ArrayList<>();
    double[] point = new double[6];
    for (PathIterator path = inView.getPathIterator(null); !path.isDone(); path.next()) {
      if (path.currentSegment(point) != PathIterator.SEG_CLOSE) {
        corners.add(share(point[0], Lens.WIDTH) + " " + share(point[1], Lens.HEIGHT));
      }
    }
    return corners.stream().distinct().collect(joining(" ", "direction " + direction + ": ", ""));
  }

  private static String share(double pixels, int of) {
    return String.format(Locale.ROOT, "%.3f", Math.clamp(pixels / of, 0.0, 1.0));
  }
}

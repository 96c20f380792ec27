package org.roadsight.vision.redaction;

import static java.util.Comparator.comparingDouble;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.onnx.OnnxModel;

/** An ONNX model that finds faces or text. Any thread may use it, and works on one core. */
public final class Finder implements AutoCloseable {
  private static final Size TRIAL = new Size(96, 64);

  /** The share of its shorter side by which a region may stick out of another: all margin. */
  private static final double SLACK = 0.1;

  private final OnnxModel model;
  private final Family family;

  private Finder(OnnxModel model, Family family) {
    this.model = model;
    this.family = family;
  }

  /** Runs the model once, and recognises its family by what it gives. */
  public static Finder open(Path file, Region.Kind kind) {
    OnnxModel model = OnnxModel.openForAnySize(file);
    try {
      var blank = FloatBuffer.allocate(3 * TRIAL.width() * TRIAL.height());
      var outputs = model.run(blank, TRIAL.width(), TRIAL.height());
      return Stream.of(new YuNet(), new CenterFace(), new TextMap())
          .filter(family -> family.kind() == kind && family.gives(outputs, TRIAL))
          .findFirst()
          .map(family -> new Finder(model, family))
          .orElseThrow(() -> stranger(file, kind));
    } catch (RuntimeException e) {
      model.close();
      throw e;
    }
  }

  /** The largest first, and none inside another. */
  public List<Region> find(Picture picture) {
    List<Region> all = new ArrayList<>();
    for (View view : View.all(picture)) {
      boolean overview = view.scaled().width() < picture.width();
      (overview ? spots(view).stream().filter(family::countsInOverview) : confirmedSpots(view))
          .forEach(spot -> all.add(new Region(family.kind(), view.box(spot), spot.score(), false)));
    }
    all.sort(comparingDouble(region -> -region.box().area()));
    List<Region> kept = new ArrayList<>();
    for (Region region : all) {
      Box box = region.box();
      if (box.area() > 0 && kept.stream().noneMatch(it -> covers(it.box(), box))) {
        kept.add(region);
      }
    }
    return List.copyOf(kept);
  }

  @Override
  public void close() {
    model.close();
  }

  /** If any is in doubt, the sure ones and all that a second look finds. */
  private Stream<Family.Spot> confirmedSpots(View view) {
    List<Family.Spot> first = spots(view);
    if (first.stream().noneMatch(Family.Spot::doubtful)) {
      return first.stream();
    }
    return Stream.concat(
        first.stream().filter(spot -> !spot.doubtful()),
        spots(view.withDecoy()).stream().filter(spot -> spot.y() < view.tile().height));
  }

  private List<Family.Spot> spots(View view) {
    Size input = view.input();
    try (var arena = Arena.ofConfined()) {
      FloatBuffer planes =
          arena
              .allocate(ValueLayout.JAVA_FLOAT, 3L * input.width() * input.height())
              .asByteBuffer()
              .order(ByteOrder.nativeOrder())
              .asFloatBuffer();
      view.fill(planes, family);
      return family.spots(model.run(planes, input.width(), input.height()), input);
    }
  }

  private static boolean covers(Box outer, Box inner) {
    double slack = SLACK * Math.min(inner.x2() - inner.x1(), inner.y2() - inner.y1());
    return outer.x1() <= inner.x1() + slack
        && outer.y1() <= inner.y1() + slack
        && outer.x2() >= inner.x2() - slack
        && outer.y2() >= inner.y2() - slack;
  }

  private static RoadsightException stranger(Path file, Region.Kind kind) {
    return new RoadsightException(
        file
            + switch (kind) {
              case FACE -> " is neither YuNet (2023 or later) nor CenterFace.";
              case TEXT -> " is not one of PaddleOCR's text detectors.";
            });
  }
}

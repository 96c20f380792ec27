package org.roadsight.app.demo.scenes;

import static org.roadsight.app.demo.shapes.Finish.matt;
import static org.roadsight.app.demo.shapes.Solid.circle;
import static org.roadsight.app.demo.shapes.Solid.disc;
import static org.roadsight.app.demo.shapes.Solid.ring;

import java.util.List;
import org.roadsight.app.demo.shapes.Finish;
import org.roadsight.app.demo.shapes.Model;
import org.roadsight.app.demo.shapes.Solid;
import org.roadsight.app.demo.shapes.Vec;

/** A motorcycle with its rider, as much larger than life as people are. */
final class Motorcycles {
  private static final double SCALE = 1.3;
  private static final Finish BLACK = matt(0x17181a);
  private static final Finish STEEL = matt(0xb4b8bd);

  private Motorcycles() {}

  /** The box of the motorcycle takes in its rider. */
  static Thing any(Dice dice) {
    Model machine = model(machine(dice.paint(0xd3202a, 0x1c62c9, 0xf2c014, 0x27a04a)));
    return new Thing(List.of(machine, model(rider(dice))), List.of(new Thing.Mark("rider", 1, 2)))
        .called("motorcycle");
  }

  private static Model model(List<Solid> solids) {
    return Model.of(solids, List.of()).scaled(SCALE);
  }

  private static List<Solid> machine(Finish paint) {
    return List.of(
        wheel(-0.75),
        wheel(0.75),
        Solid.from(ring(0.3, 0.16, -0.35, 0.35, 0.08))
            .to(ring(0.55, 0.22, -0.5, 0.45, 0.08), STEEL)
            .to(ring(0.85, 0.26, -1, 0.6, 0.08), paint)
            .end(-1, -0.1, 0.12, 0.74, 0.85, Finish.lamp(0xe0201a))
            .build(),
        Solid.from(ring(0.68, 0.26, 0.5, 0.85, 0.08))
            .to(ring(1.15, 0.2, 0.45, 0.85, 0.08), paint)
            .end(0.85, -0.1, 0.12, 0.85, 1.05, Finish.lamp(0xfff6dc))
            .build(),
        Solid.box(0.45, 0.4, 0.46, 1.12, 1.18, BLACK).build());
  }

  private static List<Solid> rider(Dice dice) {
    Finish jacket = dice.paint(0x23252b, 0x3a2f28, 0x27406b);
    Finish helmet = dice.paint(0xf6f6f2, 0xe8322a, 0xffd21e);
    return List.of(
        Solid.from(ring(0.86, 0.3, -0.4, 0.1, 0.1))
            .to(ring(1.42, 0.3, -0.1, 0.25, 0.1), jacket)
            .build(),
        Solid.from(circle(1.43, 0.12))
            .to(circle(1.58, 0.17), helmet)
            .to(circle(1.74, 0.08), helmet)
            .build()
            .moved(0, 0.1, 0));
  }

  private static Solid wheel(double y) {
    return Solid.from(disc(new Vec(-0.09, y, 0.33), 0.33))
        .to(disc(new Vec(0.09, y, 0.33), 0.33), BLACK)
        .pair(disc(new Vec(0.09, y, 0.33), 0.18), STEEL)
        .build();
  }
}

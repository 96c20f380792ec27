package org.roadsight.app.demo.scenes;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.roadsight.app.demo.shapes.Vec;

/** Finds a place on the road for every event of a frame. */
final class Layout {
  private static final int FEWEST_IN_A_JAM = 7;
  private static final int ATTEMPTS = 20;
  private static final double NEAREST = 9;
  private static final double APART = 0.08;
  private static final double QUEUING = 0.5;

  private final Dice dice;
  private final Road road;
  private final Stage stage;
  private final double reach;

  private Layout(Stage stage, Site site, Dice dice, double reach) {
    this.dice = dice;
    this.road = site.road();
    this.stage = stage;
    this.reach = reach;
  }

  /**
   * Things are kept near, and so large. A crowded frame reaches farther with each try, and some
   * crowds do not fit at all.
   */
  static Optional<Stage> of(Set<Event> events, Site site, Dice dice) {
    for (int reach = 19; reach <= 41; reach += 2) {
      var layout = new Layout(new Stage(site.lens()), site, dice, reach);
      if (events.stream().allMatch(layout::place)) {
        return Optional.of(layout.stage);
      }
    }
    return Optional.empty();
  }

  /** A low camera beside a narrow road sees too few cars apart for a jam, the largest event. */
  static boolean hasRoom(Site site) {
    return of(Set.of(Event.JAM), site, new Dice(site.seed())).isPresent();
  }

  /** Adds whatever traffic and people are passing, where there is room. */
  static void addPassers(Stage stage, Site site, Dice dice) {
    var layout = new Layout(stage, site, dice, 23);
    if (dice.chance(0.85)) {
      layout.place(Event.TRAFFIC);
    }
    if (dice.chance(0.2)) {
      layout.place(Event.PEOPLE);
    }
  }

  private boolean place(Event event) {
    boolean either = dice.chance(0.6);
    return switch (event) {
      case NIGHT, WEATHER -> true;
      case JAM -> queue();
      case ACCIDENT ->
          put(either ? Incidents.collision(dice) : Incidents.overturned(dice), -1.5, reach + 4);
      case FIRE -> put(either ? Incidents.fire(dice) : Incidents.smoke(dice), 1, reach + 4);
      case TRAFFIC -> traffic(() -> Vehicles.any(dice), reach + 10);
      case ROADWORKS -> put(roadworks(), -0.5, reach);
      case SPILL -> few(() -> either ? Incidents.cargo(dice) : Incidents.debris(dice), -0.5);
      case PEOPLE ->
          few(() -> either ? Props.pedestrian(dice) : Props.worker(dice), 1.3)
              && (dice.chance(0.4) || traffic(() -> Motorcycles.any(dice), reach));
    };
  }

  /** Anywhere on the lanes, or up to {@code beyond} metres outside them. */
  private boolean put(Thing thing, double beyond, double farthest) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (stage.offer(
          thing, dice.within(road.edge() + beyond), dice.between(NEAREST, farthest), APART)) {
        return true;
      }
    }
    return false;
  }

  private boolean few(Supplier<Thing> thing, double beyond) {
    boolean any = false;
    for (int i = dice.roll(1, 3); i > 0; i--) {
      any |= put(thing.get(), beyond, reach);
    }
    return any;
  }

  private Thing roadworks() {
    Thing works = dice.chance(0.55) ? Props.barrier(dice) : Props.cone();
    int cones = dice.roll(1, 3);
    for (int i = 0; i < cones; i++) {
      Vec place = new Vec(1.6 * (i - (cones - 1) / 2.0), -2.2, 0);
      works = works.and(Props.cone().map(model -> model.moved(place)));
    }
    return works;
  }

  private boolean traffic(Supplier<Thing> kind, double farthest) {
    boolean any = false;
    for (int i = dice.roll(1, 3); i > 0; i--) {
      Thing vehicle = kind.get();
      boolean driving = false;
      for (int attempt = 0; attempt < ATTEMPTS / 2 && !driving; attempt++) {
        driving =
            drive(vehicle, dice.roll(0, road.lanes() - 1), dice.between(NEAREST, farthest), APART);
      }
      any |= driving;
    }
    return any;
  }

  /** Two lanes, nose to tail. Tall vehicles come last, where they hide nothing. */
  private boolean queue() {
    int first = dice.roll(0, road.lanes() - 2);
    int waiting = 0;
    for (int row = 0; row < 5; row++) {
      for (int lane = first; lane < first + 2; lane++) {
        Thing vehicle = row < 4 ? Vehicles.car(dice) : Vehicles.any(dice);
        double y = 4 + reach / 2 + (row < 4 ? 6 : 6.6) * row + dice.within(0.3);
        waiting += drive(vehicle, lane, y, QUEUING) ? 1 : 0;
      }
    }
    return waiting >= FEWEST_IN_A_JAM;
  }

  private boolean drive(Thing vehicle, int lane, double y, double overlap) {
    Thing headed = vehicle.map(model -> model.turned(road.heading(lane)));
    return stage.offer(headed, road.middleOf(lane) + dice.within(0.3), y, overlap);
  }
}

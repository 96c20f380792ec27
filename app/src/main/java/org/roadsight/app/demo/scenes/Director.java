package org.roadsight.app.demo.scenes;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides what each frame shows. Every camera sees every event in exactly a third of its frames, so
 * the look of a camera says nothing about an answer. One of its frames has no hazard at all, as
 * triples need.
 */
public final class Director {
  public static final int FRAMES_PER_CAMERA = 6;
  private static final LocalDateTime FIRST_DAY = LocalDateTime.of(2026, 3, 2, 0, 0);

  private final Dice dice;
  private final Site site;

  private Director(int camera, long seed) {
    dice = new Dice(new Dice(seed).seed() + 1_000_003L * camera);
    site = Dice.until(() -> Optional.of(Site.draw(camera, dice)).filter(Layout::hasRoom));
  }

  /** The frames of one camera, which depend on nothing but its number and the seed. */
  public static List<Scene> scenes(int camera, long seed) {
    return Dice.until(new Director(camera, seed)::deal);
  }

  public static Site site(int camera, long seed) {
    return new Director(camera, seed).site;
  }

  /** Nothing, if one frame was dealt more events than it has room for. */
  private Optional<List<Scene>> deal() {
    List<Set<Event>> frames =
        Stream.<Set<Event>>generate(() -> EnumSet.noneOf(Event.class))
            .limit(FRAMES_PER_CAMERA)
            .toList();
    List<Set<Event>> mayBeRisky = dice.shuffled(frames).subList(1, FRAMES_PER_CAMERA);
    for (Event event : Event.values()) {
      dice.shuffled(event.isHazard() ? mayBeRisky : frames)
          .subList(0, FRAMES_PER_CAMERA / 3)
          .forEach(frame -> frame.add(event));
    }
    List<Scene> scenes = new ArrayList<>();
    for (Set<Event> events : frames) {
      int hour = events.contains(Event.NIGHT) ? dice.pick(List.of(22, 23, 1, 2)) : dice.roll(9, 15);
      LocalDateTime time =
          FIRST_DAY.plusDays(scenes.size()).plusHours(hour).plusSeconds(dice.roll(0, 3599));
      Weather weather = Weather.of(events, dice);
      Stage stage = Layout.of(events, site, dice).orElse(null);
      if (stage == null) {
        return Optional.empty();
      }
      scenes.add(
          new Scene(
              site, time, weather, events.contains(Event.JAM), stage.models(), stage.labels()));
    }
    return Optional.of(List.copyOf(scenes));
  }
}

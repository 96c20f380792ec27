package org.roadsight.app.demo.scenes;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * What happens before one live camera, frame by frame and without end. Each chapter has one
 * incident, which stands for 5 to 10 frames while traffic passes, and a quiet ending. A frame
 * depends on nothing but its number, the camera's and the seed.
 */
public final class Story {
  /** From one frame to the next. */
  public static final Duration STEP = Duration.ofSeconds(30);

  /** The last frames of each chapter, which never show an incident. */
  public static final int ENDING = 8;

  private static final int OPENING = 3;
  private static final int SHORTEST = 5;
  private static final int LONGEST = 10;
  private static final List<Event> HAZARDS =
      Arrays.stream(Event.values()).filter(Event::isHazard).toList();
  private static final LocalDateTime DAY = LocalDateTime.of(2026, 4, 6, 0, 0);

  private final int camera;
  private final int chapterLength;
  private final Site site;

  /** The camera is numbered as for {@link Director#site}. Every third begins at night. */
  public Story(int camera, long seed, int chapterLength) {
    checkArgument(chapterLength >= OPENING + LONGEST + ENDING, "the chapters are too short");
    this.camera = camera;
    this.chapterLength = chapterLength;
    site = Director.site(camera, seed);
  }

  public Site site() {
    return site;
  }

  public Scene scene(long frame) {
    long chapter = frame / chapterLength;
    Dice plot = dice(-1 - chapter);
    int length = plot.roll(SHORTEST, LONGEST);
    long into = frame % chapterLength - plot.roll(OPENING, chapterLength - ENDING - length);
    Set<Event> events =
        into >= 0 && into < length
            ? Set.of(HAZARDS.get((int) ((camera + camera / 3 + chapter) % HAZARDS.size())))
            : Set.of();
    Weather weather = Weather.of(events, plot);
    Stage stage = Dice.until(() -> Layout.of(events, site, plot));
    Layout.addPassers(stage, site, dice(frame));
    LocalDateTime time = DAY.plusHours(camera % 3 == 0 ? 21 : 9).plus(STEP.multipliedBy(frame));
    return new Scene(
        site, time, weather, events.contains(Event.JAM), stage.models(), stage.labels());
  }

  /** Neighbouring seeds would begin with nearly the same roll. */
  private Dice dice(long purpose) {
    return new Dice(new Dice(site.seed() + 1_000_003L * purpose).seed());
  }
}

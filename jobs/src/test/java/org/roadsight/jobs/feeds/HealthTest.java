package org.roadsight.jobs.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.data.scene.Health.BLURRED;
import static org.roadsight.data.scene.Health.FROZEN;
import static org.roadsight.data.scene.Health.LIVE;
import static org.roadsight.data.scene.Health.OFFLINE;
import static org.roadsight.data.scene.Health.PLACEHOLDER;
import static org.roadsight.data.scene.Health.STALE;
import static org.roadsight.data.scene.Health.VIEW_CHANGED;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.importing.Site;
import org.roadsight.jobs.redaction.Gate;

class HealthTest {
  private static final Site ROAD = new Site(1);

  private Instant now = Instant.EPOCH;
  private final Feeds feeds =
      new Feeds(
          Stream.of("a", "b", "c")
              .map(id -> LiveCamera.of(Camera.of(id), Duration.ofMinutes(1)))
              .toList(),
          Gate.none(),
          () -> now);

  @Test
  void cameraIsLiveOnlyFromItsFirstFrameUntilThreeAreMissed() {
    assertThat(feeds.state("a")).matches(it -> it.health() == OFFLINE && it.starting());
    assertThat(show(1, 60, ROAD::picture)).containsExactly(LIVE);
    now = now.plusSeconds(500);
    CameraState late = feeds.state("a");
    assertThat(late.health()).isEqualTo(STALE);
    assertThat(late.since()).isEqualTo(Instant.ofEpochSecond(60 + 180));
    assertThat(late.age(now)).contains(Duration.ofSeconds(500));
    assertThat(feeds.toLookAt("a")).isEmpty();
    assertThat(feeds.state("b")).matches(it -> it.health() == OFFLINE && !it.starting());
  }

  @Test
  void tenthCopyIsFrozenAndNoCopyIsANewFrame() {
    assertThat(show(9, 60, _ -> ROAD.picture(0))).containsOnly(LIVE);
    assertThat(show(2, 60, _ -> ROAD.picture(0))).containsOnly(FROZEN);
    assertThat(feeds.toLookAt("a")).isEmpty();
    assertThat(feeds.newest("a").orElseThrow().sequence()).isOne();
    assertThat(feeds.state("a").age(now)).contains(Duration.ofMinutes(10));
    assertThat(show(1, 60, _ -> ROAD.picture(1))).containsExactly(LIVE);
  }

  @Test
  void sourcePolledFasterThanItRefreshesFreezesOnlyAfterThreeOfItsGaps() {
    assertThat(show(48, 5, poll -> ROAD.picture(poll / 12))).containsOnly(LIVE);
    assertThat(show(24, 5, _ -> ROAD.picture(3))).containsOnly(LIVE);
    assertThat(show(1, 5, _ -> ROAD.picture(3))).containsExactly(FROZEN);
  }

  @Test
  void clockThatTicksOverAFrozenPictureHidesNothing() {
    assertThat(show(9, 60, HealthTest::withClock)).containsOnly(LIVE);
    assertThat(show(2, 60, it -> withClock(9 + it))).containsOnly(FROZEN);
    assertThat(feeds.state("a").age(now)).contains(Duration.ofMinutes(10));
    assertThat(show(1, 60, _ -> ROAD.picture(1))).containsExactly(LIVE);
  }

  @Test
  void videoMayRepeatAStillRoadUnderItsClockForAWhile() {
    show(5, 1, it -> ROAD.picture(1 + it));
    assertThat(show(30, 1, HealthTest::withClock)).containsOnly(LIVE);
  }

  @ParameterizedTest
  @CsvSource({
    "/v1/transport/traffic-images, PLACEHOLDER",
    "/v1/transport/traffic-images#7, LIVE",
    "/snapshot.jpg, LIVE"
  })
  void camerasOfOneListingAreDifferentSources(String path, Health health) {
    Feeds listed =
        Watching.feeds(
            Stream.of("a", "b", "c")
                .map(id -> Watching.camera(id, "http://127.0.0.1" + path, Duration.ofMinutes(1)))
                .toList());
    listed.cameras().forEach(it -> listed.accept(it.id(), ROAD.picture(0)));
    assertThat(listed.states()).extracting(CameraState::health).containsOnly(health);
  }

  @Test
  void quietNightRoadIsNotFrozen() {
    var sensor = new Random(1);
    Picture day = ROAD.picture(0);
    IntFunction<Picture> night =
        _ -> {
          byte[] rgb = new byte[day.rgb().remaining()];
          day.rgb().get(rgb);
          for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) ((rgb[i] & 0xFF) / 4 + sensor.nextInt(2));
          }
          return new Picture(day.width(), day.height(), rgb);
        };
    assertThat(show(15, 60, night)).containsOnly(LIVE);
  }

  @Test
  void onePictureFromThreeCamerasIsAPlaceholderAndIsKnownAgain() {
    Picture card = new Site(9).picture(0);
    feeds.accept("a", card);
    feeds.accept("b", card);
    assertThat(feeds.state("a").health()).isEqualTo(LIVE);
    feeds.accept("c", card);
    assertThat(feeds.states()).allMatch(it -> it.health() == PLACEHOLDER);
    feeds.accept("b", new Site(2).picture(0));
    feeds.accept("c", new Site(3).picture(0));
    assertThat(show(2, 60, List.of(ROAD.picture(0), card)::get)).containsExactly(LIVE, PLACEHOLDER);
  }

  @Test
  void pictureThatShowsNoRoadIsNotLookedAt() {
    Picture black = new Picture(160, 120, new byte[3 * 160 * 120]);
    Picture soft = ROAD.picture(0).resize(16, 12).resize(160, 120);
    assertThat(show(3, 60, List.of(ROAD.picture(0), black, soft)::get))
        .containsExactly(LIVE, PLACEHOLDER, BLURRED);
    assertThat(feeds.toLookAt("a")).isEmpty();
    assertThat(feeds.state("a").lastGood()).isEqualTo(Instant.ofEpochSecond(60));
  }

  @Test
  void changedViewIsToldAtItsThirdFrameAndIsNormalAtItsTenth() {
    var turned = new Site(2);
    assertThat(show(6, 60, ROAD::picture)).containsOnly(LIVE);
    assertThat(show(2, 60, turned::picture)).containsOnly(LIVE);
    assertThat(show(7, 60, car -> turned.picture(2 + car))).containsOnly(VIEW_CHANGED);
    assertThat(feeds.toLookAt("a")).isPresent();
    assertThat(show(3, 60, turned::picture)).containsOnly(LIVE);
  }

  @Test
  void cameraThatTurnsBackIsLiveAtOnceAndOneThatWandersNeverSettles() {
    show(6, 60, ROAD::picture);
    assertThat(show(14, 60, it -> new Site(100 + 7919 * it).picture(it)).subList(2, 14))
        .containsOnly(VIEW_CHANGED);
    assertThat(show(1, 60, ROAD::picture)).containsExactly(LIVE);
  }

  private static Picture withClock(int second) {
    Picture road = ROAD.picture(0);
    byte[] rgb = new byte[road.rgb().remaining()];
    road.rgb().get(rgb);
    rgb[3 * (5 * road.width() + 10)] = (byte) second;
    return new Picture(road.width(), road.height(), rgb);
  }

  /** The health of camera a after each of so many polls. */
  private List<Health> show(int polls, int secondsApart, IntFunction<Picture> pictures) {
    return IntStream.range(0, polls)
        .mapToObj(
            poll -> {
              now = now.plusSeconds(secondsApart);
              feeds.accept("a", pictures.apply(poll));
              return feeds.state("a").health();
            })
        .toList();
  }
}

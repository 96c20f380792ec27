package org.roadsight.data.incidents;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.roadsight.data.incidents.Blackouts.Notice;

class BlackoutsTest {
  private static final Instant START = Instant.parse("2027-01-04T08:00:00Z");

  @Test
  void networkThatDropsOverAMinuteAndReturnsMakesFourNotices() {
    List<Notice> notices =
        run(
            Map.of(),
            1100,
            600,
            (camera, second) -> second >= camera % 60 && second < 300 + camera % 60);

    assertThat(notices).hasSize(4);
    assertThat(notices).flatMap(it -> it.blind().keySet()).hasSize(1100).doesNotHaveDuplicates();
    assertThat(notices).flatMap(Notice::seeing).hasSize(1100).doesNotHaveDuplicates();
  }

  @Test
  void shortDropIsNotAnnounced() {
    assertThat(run(Map.of(), 1, 600, (_, second) -> second < 50)).isEmpty();
  }

  @Test
  void cameraThatIsNeverBlindForLongButMostOfTheTimeIsAnnouncedOnce() {
    assertThat(run(Map.of(), 1, 7200, (_, second) -> second % 40 < 30))
        .singleElement()
        .satisfies(it -> assertThat(it.blind()).containsOnlyKeys("0"));
  }

  @Test
  void cameraThatFlapsSlowlyForADayFallsSilentAsBlind() {
    List<Notice> notices = run(Map.of(), 1, 86_400, (_, second) -> second % 300 < 120);

    assertThat(notices).hasSize(5);
    assertThat(notices.getLast().blind()).containsOnlyKeys("0");
  }

  @Test
  void restartRepeatsNoNoticeAndStillAnnouncesSight() {
    assertThat(run(Map.of("0", "offline"), 1, 600, (_, second) -> second < 300))
        .singleElement()
        .satisfies(it -> assertThat(it.seeing()).containsExactly("0"));
  }

  private static List<Notice> run(
      Map<String, String> announced,
      int cameras,
      int seconds,
      BiPredicate<Integer, Integer> blind) {
    var blackouts = new Blackouts(Rules.DEFAULT, announced, START);
    List<Notice> notices = new ArrayList<>();
    for (int second = 0; second < seconds; second += 2) {
      Instant now = START.plusSeconds(second);
      for (int camera = 0; camera < cameras; camera++) {
        if (blind.test(camera, second)) {
          blackouts.blind("" + camera, "offline", now);
        } else {
          blackouts.seeing("" + camera, now);
        }
      }
      blackouts.due(now).ifPresent(notices::add);
    }
    return notices;
  }
}

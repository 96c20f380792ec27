package org.roadsight.data.backtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.incidents.Rules;
import org.roadsight.data.scene.Presence;

class ReplayTest {
  private static final List<String> HAZARDS = List.of("accident");

  @Test
  void countsIncidentsFalseAlarmsAndTheTimeToDetect() {
    // Found at its third frame; missed; a lone sighting; a false alarm.
    Result result =
        Replay.of(
            recording("..xxxx.......xx.........", "000999000000000090008800"),
            Rules.DEFAULT,
            HAZARDS,
            null);
    assertThat(result).isEqualTo(new Result(2, 1, 0.5, 1, 0, 2.5, 100.0 / 18, 18, 3, 120.0, 120.0));
  }

  @Test
  void otherThresholdsAreReplayedOnTheSameChecks() {
    Recording recording = recording("xxx..........", "3330000000770");
    assertThat(Replay.of(recording, Rules.DEFAULT, HAZARDS, 0.2))
        .extracting(Result::detected, Result::falseAlarms)
        .containsExactly(1, 1);
    assertThat(Replay.of(recording, Rules.DEFAULT, HAZARDS, 0.8))
        .extracting(Result::detected, Result::falseAlarms)
        .containsExactly(0, 0);
  }

  @Test
  void stalledCarOverThirtyPollsIsOneAlarm() {
    assertThat(
            Replay.of(recording(".".repeat(30), "9".repeat(30)), Rules.DEFAULT, HAZARDS, null)
                .falseAlarms())
        .isOne();
  }

  @Test
  void unlabelledIsNotAbsentAndUncheckedIsMissed() {
    Result result =
        Replay.of(recording("???.......xxx", "9990000000---"), Rules.DEFAULT, HAZARDS, null);
    assertThat(result).isEqualTo(new Result(1, 0, 0.0, 0, 1, 0.0, 0.0, 7, 0, null, null));
  }

  /** A frame a minute. Labels are x, . and ?; probabilities are tenths, or - for no check. */
  private static Recording recording(String labels, String probabilities) {
    List<Moment> moments = new ArrayList<>();
    for (int frame = 0; frame < labels.length(); frame++) {
      Instant time = Instant.ofEpochSecond(60L * frame);
      Presence truth =
          List.of(Presence.YES, Presence.NO, Presence.UNKNOWN)
              .get("x.?".indexOf(labels.charAt(frame)));
      int tenths = Character.digit(probabilities.charAt(frame), 10);
      var check =
          new Check(
              "c",
              time,
              frame,
              Tier.MODEL,
              List.of(Reading.of("accident", tenths / 10.0, 0.5)),
              List.of());
      moments.add(
          new Moment(time, Map.of("accident", truth), tenths < 0, tenths < 0 ? null : check));
    }
    return new Recording(Map.of("c", moments), labels.length() / 60.0);
  }
}

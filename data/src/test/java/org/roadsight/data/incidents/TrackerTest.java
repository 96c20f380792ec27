package org.roadsight.data.incidents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.data.incidents.Change.Kind.CLOSED;
import static org.roadsight.data.incidents.Change.Kind.ESCALATED;
import static org.roadsight.data.incidents.Change.Kind.OPENED;
import static org.roadsight.data.incidents.Change.Kind.REMINDED;
import static org.roadsight.data.incidents.Change.Kind.REOPENED;
import static org.roadsight.data.incidents.Change.Kind.UPDATED;

import com.google.common.collect.Sets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.roadsight.data.incidents.Observation.Blind;
import org.roadsight.data.incidents.Observation.Seen;

class TrackerTest {
  private static final List<String> HAZARDS =
      List.of("accident", "spill", "fire or smoke", "heavy traffic", "slippery road");

  private final Tracker tracker = new Tracker(Rules.DEFAULT);
  private final List<Change> changes = new ArrayList<>();
  private Instant now = Instant.parse("2027-01-04T08:00:00Z");
  private int frame;

  @Test
  void oneFrameOpensNothingHoweverOftenItIsChecked() {
    for (int i = 0; i < 10; i++) {
      assertThat(tracker.observe(new Seen("a", "same", now, Set.of("accident"), Set.of())))
          .isEmpty();
    }
    assertThat(tracker.urgent(now)).containsExactly("a");
  }

  @Test
  void crashWithDebrisSmokeAndAQueueRingsOnce() {
    see(2, "spill");
    see(2, "spill", "accident");
    see(10, "spill", "accident", "fire or smoke", "heavy traffic");
    see(4);

    assertThat(kinds()).containsExactly(OPENED, UPDATED, UPDATED, CLOSED);
    assertThat(changes.getLast().incident().hazards())
        .containsExactly("accident", "fire or smoke", "spill", "heavy traffic");
  }

  @Test
  void flickerIsOneIncident() {
    for (int i = 0; i < 10; i++) {
      see(1, "accident");
      see(1);
    }
    see(3);
    see(2, "accident");

    assertThat(kinds()).containsExactly(OPENED, CLOSED, REOPENED);
  }

  @Test
  void crashLongAfterTheLastIsANewIncident() {
    see(2, "accident");
    see(20);
    see(2, "accident");

    assertThat(kinds()).containsExactly(OPENED, CLOSED, OPENED);
  }

  @Test
  void acknowledgedQueueOrDebrisHidesNoCrash() {
    see(2, "heavy traffic");
    acknowledgeAll();
    see(2, "heavy traffic", "spill");
    acknowledgeAll();
    see(2, "heavy traffic", "spill", "accident");

    assertThat(kinds()).containsExactly(OPENED, OPENED, ESCALATED);
    assertThat(changes.getLast().incident().ringing(now)).isTrue();
  }

  @Test
  void falseAlarmTakesInNoOtherHazard() {
    see(2, "accident");
    tracker.decide(tracker.open().getFirst(), Decision.of(Decision.Kind.FALSE, "a", now));
    see(2, "accident", "fire or smoke");

    assertThat(kinds()).containsExactly(OPENED, OPENED);
    assertThat(changes.getLast().incident().hazards()).containsExactly("fire or smoke");
  }

  @Test
  void sightingsAnHourApartAreOneEventUnlessTheCameraWasBlind() {
    see(1, "accident");
    tracker.observe(new Blind("a", now));
    now = now.plusSeconds(3600);
    see(1, "accident");
    assertThat(kinds()).isEmpty();

    now = now.plusSeconds(3600);
    see(1, "accident");
    assertThat(kinds()).containsExactly(OPENED);
  }

  @Test
  void clearFramesOnEitherSideOfBlindnessDoNotAddUp() {
    see(2, "accident");
    see(2);
    tracker.observe(new Blind("a", now));
    now = now.plusSeconds(3600);
    see(2);

    assertThat(kinds()).containsExactly(OPENED);
  }

  @Test
  void remindersWaitOutASnoozeEndWithAnAcknowledgementAndResumeWithItsUndoing() {
    see(2, "accident");
    assertThat(remindAfter(299)).isEmpty();
    assertThat(remindAfter(1)).containsExactly(REMINDED);
    var snooze = new Decision(Decision.Kind.SNOOZE, "a", now, now.plusSeconds(900), null, null);
    tracker.decide(tracker.open().getFirst(), snooze);
    assertThat(remindAfter(899)).isEmpty();
    assertThat(remindAfter(1)).containsExactly(REMINDED);
    assertThat(remindAfter(1)).isEmpty();
    acknowledgeAll();
    assertThat(remindAfter(9999)).isEmpty();
    tracker.undo(tracker.open().getFirst(), now);
    assertThat(remindAfter(0)).containsExactly(REMINDED);
  }

  @Test
  void anyFootageWithRestartsKeepsTheRules() {
    for (int seed = 0; seed < 100; seed++) {
      replay(new Random(seed));
    }
  }

  private void replay(Random random) {
    var live = new Tracker(Rules.DEFAULT);
    Map<String, Incident> stored = new HashMap<>();
    Map<String, String> traces = new HashMap<>();
    Set<String> present = new HashSet<>();
    for (int step = 0; step < 200; step++) {
      now = now.plusSeconds(1 + random.nextInt(60));
      if (random.nextInt(30) == 0) {
        live = new Tracker(Rules.DEFAULT, stored.values());
        traces.replaceAll((_, trace) -> trace + "|");
      }
      if (random.nextInt(15) == 0) {
        assertThat(live.observe(new Blind("a", now))).isEmpty();
        traces.replaceAll((_, trace) -> trace + "|");
      }
      String flipped = HAZARDS.get(random.nextInt(HAZARDS.size()));
      if (!present.remove(flipped) && random.nextInt(3) == 0) {
        present.add(flipped);
      }
      HAZARDS.forEach(it -> traces.merge(it, present.contains(it) ? "y" : "n", String::concat));

      for (Change change : live.observe(seen(present))) {
        Incident incident = change.incident();
        Incident before = stored.put(incident.id(), incident);
        assertThat(before == null).isEqualTo(change.kind() == OPENED);
        List<String> earlier = before == null ? List.of() : before.showing();
        for (String hazard : HAZARDS) {
          if (incident.showing().contains(hazard) && !earlier.contains(hazard)) {
            assertThat(traces.get(hazard)).matches(".*y\\|*n?\\|*y");
          } else if (!incident.showing().contains(hazard) && earlier.contains(hazard)) {
            assertThat(traces.get(hazard)).endsWith("nnn");
          }
        }
      }
      List<String> showing = live.open().stream().flatMap(it -> it.showing().stream()).toList();
      assertThat(showing).doesNotHaveDuplicates();
      traces.forEach(
          (hazard, trace) ->
              assertThat(!trace.endsWith("yy") || showing.contains(hazard)).isTrue());
    }
    assertThat(stored).isNotEmpty();
  }

  private void see(int frames, String... present) {
    for (int i = 0; i < frames; i++) {
      now = now.plusSeconds(20);
      changes.addAll(tracker.observe(seen(Set.of(present))));
    }
  }

  private Seen seen(Set<String> present) {
    return new Seen(
        "a", "f" + frame++, now, present, Sets.difference(Set.copyOf(HAZARDS), present));
  }

  private void acknowledgeAll() {
    tracker
        .open()
        .forEach(it -> tracker.decide(it, Decision.of(Decision.Kind.ACKNOWLEDGE, "a", now)));
  }

  private List<Change.Kind> remindAfter(int seconds) {
    now = now.plusSeconds(seconds);
    return tracker.remind(now).stream().map(Change::kind).toList();
  }

  private List<Change.Kind> kinds() {
    return changes.stream().map(Change::kind).toList();
  }
}

package org.roadsight.data.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.data.scene.Coverage.COMPLETE;
import static org.roadsight.data.scene.Coverage.PARTIAL;
import static org.roadsight.data.scene.Provenance.IMPORTED;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

class ReviewTest {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final Frame FRAME =
      new Frame("id", "hash", "source", "a.jpg", "cam", null, 640, 360, null);
  private static final Box LEFT = new Box(0.1, 0.1, 0.2, 0.2);
  private static final Box RIGHT = new Box(0.7, 0.1, 0.8, 0.2);
  private static final Proposal CAR_IN_RAIN =
      new Proposal(
          "detector",
          new Sightings(
              List.of(new Detection("car", LEFT, 0.9)),
              List.of("car", "bus"),
              Map.of("rain", true),
              null,
              null));

  @Test
  void onlyTickedClassesAreCountedOrTakenAsAbsent() {
    var review =
        new Review(
            List.of(new Review.Drawn("car", LEFT), new Review.Drawn("van", RIGHT)),
            Set.of("car", "bus"),
            Map.of());

    Scene scene = after(review, dossier(List.of(), Map.of(), null)).trusted();

    assertThat(scene.count(TAXONOMY.get("car"))).hasValue(1);
    assertThat(scene.presence(TAXONOMY.get("bus"))).isEqualTo(Presence.NO);
    assertThat(scene.presence(TAXONOMY.get("van"))).isEqualTo(Presence.YES);
    assertThat(scene.count(TAXONOMY.get("van"))).isEmpty();
    assertThat(scene.count(TAXONOMY.get("vehicle"))).isEmpty();
    assertThat(scene.presence(TAXONOMY.get("pedestrian"))).isEqualTo(Presence.UNKNOWN);
  }

  @Test
  void untickingAKindTakesBackWhatWasImportedOfItsCategory() {
    Dossier imported =
        dossier(List.of(new Label.Boxed("car", LEFT, IMPORTED)), Map.of("vehicle", COMPLETE), null);
    Set<String> ticked = Sets.difference(imported.complete(TAXONOMY), Set.of("car"));

    Scene scene = after(new Review(List.of(), ticked, Map.of()), imported).trusted();

    assertThat(scene.presence(TAXONOMY.get("car"))).isEqualTo(Presence.UNKNOWN);
    assertThat(scene.presence(TAXONOMY.get("bus"))).isEqualTo(Presence.NO);
  }

  @Test
  void crowdStartsUntickedThoughTheDetectorLooked() {
    assertThat(dossier(List.of(), Map.of("car", PARTIAL), CAR_IN_RAIN).complete(TAXONOMY))
        .containsExactly("bus");
  }

  @Test
  void whatAReviewerDeletedIsNotProposedAgain() {
    Dossier proposed = dossier(List.of(), Map.of(), CAR_IN_RAIN);
    assertThat(proposed.labels(TAXONOMY)).map(Label::spelling).containsExactly("rain", "car");

    Dossier reviewed = after(new Review(List.of(), Set.of(), Map.of()), proposed);

    assertThat(reviewed.labels(TAXONOMY)).isEmpty();
    assertThat(reviewed.isSettled(TAXONOMY)).isTrue();
  }

  @Test
  void changedTagsBecomeTheReviewersAndTheOthersKeepTheirOrigin() {
    var day = new Label.Period(TimePeriod.DAY, Provenance.RULE);
    Dossier imported =
        dossier(
            List.of(
                day, new Label.Tag("fog", true, IMPORTED), new Label.Tag("snow", true, IMPORTED)),
            Map.of(),
            null);
    var review = new Review(List.of(), Set.of(), Map.of("night", Presence.NO, "fog", Presence.NO));

    assertThat(after(review, imported).trusted().labels())
        .containsExactly(day, new Label.Tag("fog", false, Provenance.REVIEWER));
  }

  @Test
  void contradictionsAndUnknownClassesAreRefused() {
    Dossier empty = dossier(List.of(), Map.of(), null);
    var crash = List.of(new Review.Drawn("collision", LEFT));

    assertThatThrownBy(
            () -> after(new Review(crash, Set.of(), Map.of("accident", Presence.NO)), empty))
        .hasMessageContaining("no accident, but the frame has collision");
    assertThatThrownBy(
            () ->
                after(
                    new Review(List.of(new Review.Drawn("tram", LEFT)), Set.of(), Map.of()), empty))
        .hasMessageContaining("\"tram\" is not in");
  }

  private static Dossier dossier(
      List<Label> labels, Map<String, Coverage> coverage, Proposal proposal) {
    return new Dossier(new Scene(FRAME, labels, coverage), null, proposal, null, "");
  }

  private static Dossier after(Review review, Dossier before) {
    return new Dossier(before.imported(), review.of(before, TAXONOMY), before.proposal(), null, "");
  }
}

package org.roadsight.jobs.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.text.TextFile;

class BriefingTest {
  private static final Briefing BRIEFING =
      Briefing.of(Taxonomy.standard(), Templates.read(TextFile.builtIn(Templates.FILE)));

  @Test
  void classesComeNearestFirstAndTheirBoxesLargestFirst() {
    var sightings =
        new Sightings(
            List.of(
                seen("car", 10, 10, 12, 12),
                seen("car", 20, 10, 22, 12),
                seen("car", 30, 10, 32, 12),
                seen("car", 60, 50, 70, 60),
                seen("van", 70, 30, 75, 35),
                seen("van", 10, 70, 30, 90)),
            List.of("bus", "car", "truck", "van"),
            Map.of("fog", true, "rain", false),
            RoadType.HIGHWAY,
            TimePeriod.NIGHT);

    assertThat(BRIEFING.write(sightings, Coordinates.PERCENT))
        .isEqualTo(
            """
            Detected, nearest first:
            - vans: 2, largest van left [10,70,30,90] [70,30,75,35]
            - cars: 4, most left, largest car right [60,50,70,60]
            - trucks: 0, buses: 0
            - night, highway, fog
            """);
  }

  @Test
  void categoryIsCountedOnlyIfAllItsKindsWereLookedFor() {
    assertThat(write(Coordinates.PERCENT, "debris", "fallen cargo"))
        .contains("spills: 1, pieces of fallen cargo: 0");
    assertThat(write(Coordinates.PERCENT, "debris")).doesNotContain("spills", "cargo");
  }

  @Test
  void boxesAreInTheModelsOwnScale() {
    assertThat(write(Coordinates.UNIT, "debris"))
        .contains("largest piece of debris left [0.10,0.20,0.30,0.40]");
  }

  @Test
  void namedPictureGetsOnlyItsRisksWithTheirDirections() {
    var sightings =
        new Sightings(
            List.of(seen("debris", 10, 20, 30, 40), seen("car", 60, 50, 70, 60)),
            List.of("debris", "car"),
            Map.of("fog", true, "rain", false),
            null,
            null);
    Zone left = Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1));

    assertThat(BRIEFING.writeRisks(sightings, Camera.of("7").withZones(List.of(left))))
        .isEqualTo("Detected at Camera 7: poor visibility (car); spill (debris) towards City.\n");
  }

  @Test
  void servedTextIntroducesACameraOnlyByItsLastLine() {
    assertThat(Exhibit.cameraIntroducedBy("Look.\nCamera 1701:")).contains("1701");
    assertThat(Exhibit.cameraIntroducedBy("Camera 1701:\nAnd now this.")).isEmpty();
  }

  private static String write(Coordinates coordinates, String... lookedFor) {
    return BRIEFING.write(
        new Sightings(
            List.of(seen("debris", 10, 20, 30, 40)), List.of(lookedFor), Map.of(), null, null),
        coordinates);
  }

  private static Detection seen(String name, int x1, int y1, int x2, int y2) {
    return new Detection(name, Coordinates.PERCENT.read(x1, y1, x2, y2), 1);
  }
}

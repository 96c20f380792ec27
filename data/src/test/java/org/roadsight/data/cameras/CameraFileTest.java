package org.roadsight.data.cameras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.text.TextFile;
import tools.jackson.databind.json.JsonMapper;

class CameraFileTest {
  @Test
  void eachFileSetsItsOwnColumnsAndLeavesTheOthers() {
    Camera first = file("Camera ID;Lat;Lon;Road type\n7;1,25;103,5;Motorway").cameras().getFirst();
    Camera both = file("CameraID,direction1,direction2\n7,KPE (ECP),-").over(_ -> first).getFirst();
    assertThat(both)
        .isEqualTo(
            new Camera("7", null, 1.25, 103.5, RoadType.HIGHWAY, List.of("KPE (ECP)"), List.of()));
  }

  @Test
  void zonesAreBoxesOrPolygonsAndNameDirections() {
    Camera camera =
        file("id,zones\n7,mask: 0 0 .5 .25 | Direction A1: north: 0 0 1 0 0 1")
            .cameras()
            .getFirst();
    assertThat(camera.zones(Zone.Kind.MASK))
        .containsExactly(Zone.of(Zone.Kind.MASK, "", new Box(0, 0, 0.5, 0.25)));
    Zone triangle = camera.zones(Zone.Kind.DIRECTION).getFirst();
    assertThat(triangle.contains(0.4, 0.4)).isTrue();
    assertThat(triangle.contains(0.6, 0.6)).isFalse();
    assertThat(camera.directions()).containsExactly("A1: north");
  }

  @Test
  void liveAddressIsNeverShown() {
    String address = "rtsp://admin:hunter2@camera.example/live?key=hunter2";
    LiveCamera camera = file("id,source\n7," + address).live(Camera::of).getFirst();
    assertThat(camera.source().secret()).isEqualTo(address);
    assertThat(camera + JsonMapper.shared().writeValueAsString(camera)).doesNotContain("hunter2");
  }

  @Test
  void intervalAndQuestionAreOptional() {
    List<LiveCamera> cameras =
        file("id;every;question\n1;;\n2;0,5;Is the gate shut?\n3;2 min;\n4;30s;").live(Camera::of);
    assertThat(cameras)
        .map(it -> it.every().toMillis())
        .containsExactly(60_000L, 500L, 120_000L, 30_000L);
    assertThat(cameras)
        .map(LiveCamera::question)
        .containsExactly(null, "Is the gate shut?", null, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "id,lat/7,103.8 > line 2: lat must be in degrees",
        "id,lat/7,1/7,2 > line 3: camera 7 is also in line 2",
        "id,lat/,1 > line 2: the camera has no id",
        "id,road_type/7,hiway > Write highway or other",
        "id,zones/7,mask: 0 0 640 80 > needs x and y from 0 to 1",
        "id,zones/7,mask: 0 0 0 1 > has no area",
        "id,zones/7,hide: 0 0 1 1 > is no zone",
        "id,zones/7,direction: 0 0 1 1 > a direction needs a name",
        "lat,lon/1,2 > has no column \"id\""
      })
  void badRowIsNamedWithItsCause(String text, String message) {
    assertThatThrownBy(() -> file(text.replace('/', '\n')).cameras()).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "Cam_01001, 1001",
    "lta-1001, 1001",
    "NORTH 1, north1",
    "20011, MVI_20011",
    "camera 7, 7",
    "Oak Street, 7",
    "south1,",
    "1,",
    "lane7,",
    "1_1001,",
    "3000,"
  })
  void otherSpellingsOfOneCameraAreFound(String name, String id) {
    var names = new CameraNames();
    List.of("1001", "north1", "MVI_20011", "7", "a3000", "b3000").forEach(names::add);
    names.addName("oak_street", "7");
    assertThat(names.find(name).orElse(null)).isEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"id,lat,source", "id,name", "name,id", "id,road_type", "id,zones"})
  void addressInTheWrongColumnIsNotShownEither(String header) {
    assertThatThrownBy(() -> file(header + "\n7,rtsp://admin:hunter2@camera.example").cameras())
        .hasMessageContaining("column source")
        .hasMessageNotContaining("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"every", "name", "lat"})
  void passwordThatACommaCutsInTwoIsNotShown(String next) {
    String text = "id,source," + next + "\n7,rtsp://admin:12,hunter2@camera.example/1";
    assertThatThrownBy(() -> file(text).live(Camera::of))
        .hasMessageContaining("in quotes")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void wholeNumberSavedWithAPointIsTheSameId() {
    assertThat(file("id,lat\n1001.0,1\n00001.07350,2").cameras())
        .extracting(Camera::id)
        .containsExactly("1001", "00001.07350");
  }

  private static CameraFile file(String text) {
    return CameraFile.read(new TextFile("cameras.csv", text));
  }
}

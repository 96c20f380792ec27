package org.roadsight.data.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.data.formats.Samples.BUS;
import static org.roadsight.data.formats.Samples.COCO_BUS;
import static org.roadsight.data.formats.Samples.CVAT_BUS;
import static org.roadsight.data.formats.Samples.coco;
import static org.roadsight.data.formats.Samples.cvat;
import static org.roadsight.data.formats.Samples.voc;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Box;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.scene.Side;

class AssemblyTest {
  @TempDir Path root;
  private Samples set;

  @BeforeEach
  void prepare() {
    set = new Samples(root);
  }

  @ParameterizedTest
  @CsvSource({
    "valid/l.json, a.jpg, valid/a.jpg, train/a.jpg",
    "annotations/instances_val.json, a.jpg, images/val/a.jpg, images/train/a.jpg",
    "l.json, /home/x/cam2/a.jpg, data/cam2/a.jpg, data/cam1/a.jpg",
    "annotations/l.json, a.jpg, images/a.jpg, annotations/masks/a.png",
    "l.json, caf\u00e9_1.jpg, cafe\u0301 1.jpeg, cafe_1.jpg",
  })
  void labelsFindTheirPictureAndNotItsNamesake(
      String labels, String name, String own, String other) {
    set.pictures(own, other).with(labels, coco(name, COCO_BUS));
    assertThat(set.read().entries())
        .filteredOn(it -> !it.covered().isEmpty())
        .extracting(Entry::file)
        .containsExactly(own);
  }

  @ParameterizedTest
  @CsvSource({"a.jpg, several pictures", "cam3/a.jpg, match no picture", "c.jpg, match no picture"})
  void labelsWithoutOneSurePictureAreReported(String name, String finding) {
    set.pictures("cam1/a.jpg", "cam2/a.jpg", "cam3/b.jpg").with("l.json", coco(name, COCO_BUS));
    assertThat(set.read().entries()).allMatch(it -> it.covered().isEmpty());
    assertThat(set.remarks()).contains(finding, "l.json, line 3: " + name);
  }

  @Test
  void fileOfADeletedPictureDoesNotLabelAnotherSetsPicture() {
    String labels = voc("", "51 26 150 75");
    set.pictures("one/JPEGImages/b.jpg", "two/JPEGImages/a.jpg")
        .with("one/Annotations/a.xml", labels)
        .with("one/Annotations/b.xml", labels);
    assertThat(set.read().entries())
        .extracting(Entry::boxes)
        .containsExactly(List.of(BUS), List.of());
    assertThat(set.remarks()).contains("match no picture", "a.xml, line 1");
  }

  @Test
  void formatsThatAgreeAreJoinedAndThoseThatDoNotAreRefused() {
    set.pictures("a.jpg")
        .with("l.json", coco("a.jpg", COCO_BUS))
        .with("tags.csv", "file,rain\na.jpg,1");
    set.with(
        "l.xml", cvat(CVAT_BUS.replace("'bus'", "'Buses'") + CVAT_BUS.replace("'bus'", "'rider'")));
    assertThat(set.read().format()).isEqualTo("a COCO set and a CVAT export and a table of tags");
    assertThat(set.first().boxes()).extracting(NamedBox::name).containsExactly("bus", "rider");
    assertThat(set.first().tags()).containsExactly("rain");

    set.with("l.xml", cvat(CVAT_BUS.replace("150", "120")));
    assertThatThrownBy(set::read)
        .hasMessageContainingAll("different boxes", "l.json, line 3", "l.xml, line 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"width\": 200, \"height\": 100 | \"width\": 100, \"height\": 200 | line 3 | turned sideways",
        "\"width\": 200 | \"width\": 100 | line 3 | for 100x100 pixels, but the upright picture has 200x100",
        "50, 25, 100, 50 | 0.2, 0.2, 0.5, 0.5 | line 2 | fractions",
        "50, 25, 100, 50 | 50, NaN, 100, 50 | line 2 | not a number",
        "50, 25, 100, 50 | 50, 25, 100 | line 2 | missing",
        "\"category_id\": 5 | \"category_id\": 9 | line 2 | category_id 9",
        "\"category_id\": 5 | \"category_id\": 5, \"score\": 0.8 | line 2 | confidence"
      })
  void labelsThatCannotBeRightSetTheirPictureAside(
      String good, String bad, String line, String cause) {
    String text = coco("a.jpg", COCO_BUS).replace('\'', '"').replace(good, bad);
    LabelSet read = set.pictures("a.jpg").with("l.json", text).read();
    assertThat(read.entries()).isEmpty();
    assertThat(read.damaged().get("a.jpg")).contains("l.json, " + line, cause);
  }

  @Test
  void boxesOutsideThePictureAreReportedAndALostOneLeavesItsClassPartial() {
    String cut = "<box label='car' xtl='100' ytl='50' xbr='260' ybr='100'/>\n";
    String lost = "<box label='bus' xtl='210' ytl='50' xbr='260' ybr='100'/>";
    set.pictures("a.jpg").with("l.xml", cvat(cut + lost));
    assertThat(set.first().boxes()).containsExactly(new NamedBox("car", new Box(0.5, 0.5, 1, 1)));
    assertThat(set.first().partial()).containsExactly("bus");
    assertThat(set.remarks())
        .containsSubsequence("cut at its edge", "l.xml, line 2", "left out", "l.xml, line 3");
  }

  @Test
  void labelFilesNamedAfterSidesAreASplitButALoneOneIsNot() {
    set.pictures("a.jpg", "b.jpg").with("road_val.json", coco("a.jpg", COCO_BUS));
    assertThat(set.read().sides()).isEmpty();
    set.with("train2017.json", coco("b.jpg", COCO_BUS));
    assertThat(set.read().sides()).isEqualTo(Map.of("a.jpg", Side.TEST, "b.jpg", Side.TRAIN));
  }

  @Test
  void coverageTableLowersCoverage() {
    set.pictures("a.jpg").with("l.json", coco("a.jpg", COCO_BUS));
    Entry entry =
        set.with("coverage.csv", "file,cars,bus,van\na.jpg,unknown,Partial,complete").first();
    assertThat(entry.covered()).containsExactly("bus");
    assertThat(entry.partial()).containsExactly("bus");
    assertThat(set.read().remarks()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'image_id': 1, 'bbox': [1, 1, 9, 9], 'score': 0.9}]",
        "{'images': [{'id': 1, 'file_name': 'a.jpg'}], 'categories': [{'id': 1, 'name': 'car'}]}"
      })
  void resultsAndWithheldLabelsSayNothing(String text) {
    assertThat(set.pictures("a.jpg").with("l.json", text).first().covered()).isEmpty();
    assertThat(set.remarks()).contains("no labels were recognised", "l.json");
  }

  @Test
  void listsTellNamesakesApartByTheirFolders() {
    set.pictures("north/images/1.jpg", "south/images/1.jpg", "2.jpg")
        .with("train.txt", "/home/x/north/images/1.jpg")
        .with("val.txt", "C:\\x\\south\\images\\1.jpg\n2");
    assertThat(set.read().sides())
        .isEqualTo(
            Map.of(
                "north/images/1.jpg",
                Side.TRAIN,
                "south/images/1.jpg",
                Side.TEST,
                "2.jpg",
                Side.TEST));
  }

  @ParameterizedTest
  @ValueSource(strings = {"l.json", "l.xml"})
  void labelFileOverTheLimitStopsTheImport(String name) throws IOException {
    set.pictures("a.jpg");
    try (var sparse = new RandomAccessFile(root.resolve(name).toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }
    assertThatThrownBy(set::read).hasMessageContainingAll(name, "2 GB");
  }
}

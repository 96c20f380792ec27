package org.roadsight.data.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.roadsight.data.formats.Samples.BUS;
import static org.roadsight.data.formats.Samples.COCO_BUS;
import static org.roadsight.data.formats.Samples.CVAT_BUS;
import static org.roadsight.data.formats.Samples.coco;
import static org.roadsight.data.formats.Samples.cvat;
import static org.roadsight.data.formats.Samples.labelMe;
import static org.roadsight.data.formats.Samples.labelStudio;
import static org.roadsight.data.formats.Samples.voc;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.scene.Taxonomy;

class FormatsTest {
  private static final String DETRAC =
      """
      <sequence name='MVI_1'><sequence_attribute sence_weather='rainy'/>
      <ignored_region>%s</ignored_region>
      <frame num='1'><target_list><target><box left='50' top='25' width='100' height='50'/>
      <attribute vehicle_type='bus'/></target></target_list></frame></sequence>
      """;

  @TempDir Path root;
  private Samples set;

  @BeforeEach
  void prepare() {
    set = new Samples(root).pictures("a.jpg");
  }

  static Stream<Arguments> waysToBoxOneBus() {
    return Stream.of(
        arguments("l.json", coco("a.jpg", COCO_BUS)),
        arguments(
            "l.json",
            coco(
                "C:\\\\Users\\\\x\\\\A.PNG",
                "{'image_id': '1', 'category_id': 5.0, 'bbox': ['50', 25, 1e2, 50],}")),
        arguments(
            "l.json",
            coco(
                "a.jpg",
                "{'image_id': 1, 'category_id': 5, 'bbox': [], 'segmentation': [[50, 25, 60, 30], [150, 75, 60, 60]]}")),
        arguments(
            "a.xml", voc("<size><width>200</width><height>100</height></size>", "51 26 150 75")),
        arguments("a.xml", voc("<size><width>0</width><height/></size>", "51 26 150 75")),
        arguments(
            "a.xml",
            voc("<size><width>50</width><height>25</height></size>", "12,5 6.25 37.5 18.75")),
        arguments("l.xml", cvat(CVAT_BUS)),
        arguments(
            "l.xml", cvat("<box label='bus' xtl='75' ytl='0' xbr='125' ybr='100' rotation='90'/>")),
        arguments(
            "l.xml", cvat("<ellipse label='bus' cx='100' cy='50' rx='25' ry='50' rotation='90'/>")),
        arguments(
            "l.xml",
            cvat("<mask label='bus' rle='0, 9' left='50' top='25' width='100' height='50'/>")),
        arguments(
            "l.xml",
            cvat(
                "<polygon label='bus' group_id='1' points='50,25;60,25;60,30'/><polygon label='bus' group_id='1' points='150,75;140,75;140,70'/>")),
        arguments(
            "a.json",
            labelMe(
                "{'label': 'bus', 'shape_type': 'rectangle', 'points': [[150, 25], [50, 75]]}")),
        arguments("a.json", labelMe("{'label': 'bus', 'points': [[50, 25], [150, 30], [70, 75]]}")),
        arguments(
            "l.json",
            labelStudio(
                "{'x': 25, 'y': 25, 'width': 50, 'height': 50, 'rectanglelabels': ['bus']}")),
        arguments(
            "l.json",
            labelStudio(
                "{'x': 75, 'y': 25, 'width': 25, 'height': 100, 'rotation': 90, 'rectanglelabels': ['bus']}")),
        arguments(
            "l.json",
            labelStudio("{'points': [[25, 25], [75, 30], [40, 75]], 'polygonlabels': ['bus']}")));
  }

  @ParameterizedTest
  @MethodSource("waysToBoxOneBus")
  void everyFormatGivesTheSameBoxHoweverItIsSaved(String file, String text) {
    String quoted = text.replace('\'', '"');
    for (byte[] saved :
        List.of(
            quoted.getBytes(UTF_8),
            ("\uFEFF" + quoted.replace("\n", "\r\n")).getBytes(UTF_8),
            quoted.getBytes(UTF_16))) {
      Entry entry = set.with(file, saved).first();
      assertThat(entry.boxes())
          .usingRecursiveComparison()
          .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
          .isEqualTo(List.of(BUS));
      assertThat(entry.covered()).contains("bus");
      assertThat(entry.partial()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("waysToBoxOneBus")
  void fileCutShortIsNamedAndNeverGivesLabels(String file, String text) {
    var random = new Random(7);
    for (int trial = 0; trial < 8; trial++) {
      set.with(file, text.substring(0, 1 + random.nextInt(text.strip().length() - 1)));
      String said;
      try {
        LabelSet read = set.read();
        assertThat(read.entries()).allMatch(it -> it.covered().isEmpty() && it.boxes().isEmpty());
        said = read.damaged() + " " + read.remarks();
      } catch (RoadsightException e) {
        said = e.getMessage();
      }
      assertThat(said).contains(file);
    }
  }

  @Test
  void labelsAreReadFromInsideAZipFile() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(root.resolve("set.zip"), Map.of("create", "true"))) {
      var zipped = new Samples(zip.getPath("/")).pictures("images/a.jpg", "b.jpg");
      zipped
          .with("Annotations/a.xml", voc("", "51 26 150 75"))
          .with("l.json", coco("b.jpg", COCO_BUS));
      assertThat(zipped.read().entries())
          .extracting(Entry::boxes)
          .containsExactly(List.of(BUS), List.of(BUS));
    }
  }

  @Test
  void crowdShowsThatAClassIsThereButNotHowMany() {
    Entry entry =
        set.with(
                "l.json",
                coco(
                    "a.jpg",
                    COCO_BUS
                        + ", {'image_id': 1, 'category_id': 2, 'iscrowd': 1, 'bbox': [0, 0, 9, 9]}"))
            .first();
    assertThat(entry.boxes()).containsExactly(BUS);
    assertThat(entry.partial()).containsExactly("car");
    assertThat(entry.tags()).containsExactly("car");
  }

  @Test
  void unusedParentCategoryIsNotSomethingThatWasLookedFor() {
    String text =
        coco("a.jpg", COCO_BUS).replace("'name': 'bus'", "'name': 'bus', 'supercategory': 'car'");
    assertThat(set.with("l.json", text).first().covered()).containsExactly("bus");
  }

  @Test
  void ignoredRegionMakesEveryClassPartialAndPeopleAreNeverCovered() {
    set.pictures("MVI_1/img00001.jpg", "MVI_1/img00002.jpg")
        .with("xml/MVI_1.xml", DETRAC.formatted(""));
    assertThat(set.first())
        .extracting(Entry::boxes, Entry::tags, Entry::covered, Entry::partial)
        .containsExactly(List.of(BUS), List.of("rain"), List.of("car", "van", "bus"), List.of());
    assertThat(set.read().entries().get(1).covered()).isEmpty();
    set.with("xml/MVI_1.xml", DETRAC.formatted("<box left='0' top='0' width='9' height='9'/>"));
    assertThat(set.first().partial()).containsExactly("car", "van", "bus");
  }

  @Test
  void sequenceNeverLabelsThePicturesOfAnother() {
    set.pictures("MVI_2/img00001.jpg").with("MVI_1.xml", DETRAC.formatted(""));
    assertThat(set.first().boxes()).isEmpty();
    assertThat(set.remarks()).contains("match no picture", "MVI_1.xml, line 3: MVI_1/img00001.jpg");
  }

  @Test
  void videoHasAnEntryForEachFrameOfTheTaskWithItsClassFromAnAttribute() {
    String box =
        "<box frame='%d' outside='%d' xtl='50' ytl='25' xbr='150' ybr='75'><attribute name='type'>%s</attribute></box>";
    String tracks =
        "<track label='vehicle'>"
            + box.formatted(2, 0, "bus")
            + box.formatted(4, 1, "bus")
            + "</track><track label='vehicle'>"
            + box.formatted(6, 0, "tram")
            + box.formatted(10, 1, "tram")
            + "</track>";
    set.pictures("0.mp4", "0.jpg")
        .with(
            "7_0.xml",
            """
            <annotations><meta><job><start_frame>2</start_frame><stop_frame>10</stop_frame>
            <frame_filter>step=2</frame_filter><labels><label><name>vehicle</name><attributes>
            <attribute><name>type</name><values>car
            bus
            tram</values></attribute></attributes></label></labels></job>
            <original_size><width>200</width><height>100</height></original_size></meta>%s</annotations>
            """
                .formatted(tracks));
    List<Entry> frames =
        set.read().entries().stream().filter(it -> it.file().equals("0.mp4")).toList();
    assertThat(frames)
        .extracting(Entry::videoFrame, Entry::boxes, Entry::partial)
        .containsExactly(
            tuple(2, List.of(BUS), List.of()),
            tuple(4, List.of(), List.of()),
            tuple(6, List.of(new NamedBox("vehicle", BUS.box())), List.of()),
            tuple(8, List.of(), List.of("car", "bus")),
            tuple(10, List.of(), List.of()));
    assertThat(frames).allMatch(it -> it.covered().equals(List.of("car", "bus")));
    assertThat(set.remarks()).contains("Boxes kept as \"vehicle\"", "tram");
    assertThat(set.read(Map.of("tram", "truck")).firstUses()).containsKey("tram");
  }

  @Test
  void attributeOfAnotherCategoryIsNotTheClass() {
    String shape = CVAT_BUS.replace("/>", "><attribute name='near'>pedestrian</attribute></box>");
    assertThat(set.with("l.xml", cvat(shape)).first().boxes()).containsExactly(BUS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,rain,accident,camera\na.jpg,yes,0,north",
        "Frames of May\n\nImage Path;Rain;Accident\r\nC:\\x\\a.jpg;TRUE;FALSE",
        "filename,tags\na.jpg,'rain, no accident'",
        "image\tlabel\na\train\na\tno accident",
        "file,weather,accident,fog\na.jpg,rain,no,"
      })
  void tableOfTagsMayBeWideOrLong(String table) {
    Entry entry = set.with("tags.csv", table).first();
    assertThat(entry.tags()).map(Taxonomy::normalise).containsExactly("rain", "no accident");
    assertThat(entry.covered()).isEmpty();
  }

  @Test
  void frameOfAVideoIsReadAsPandasWritesItAndNeverWidensToTheWholeVideo() {
    set.with("v.mp4", "").with("tags.csv", "file,frame,rain\nv.mp4,12.0,1.00");
    assertThat(set.read().entries())
        .filteredOn(it -> !it.tags().isEmpty())
        .extracting(Entry::videoFrame)
        .containsExactly(12);

    set.with("tags.csv", "file,frame,rain\nv.mp4,10-20,1");
    assertThatThrownBy(set::read).hasMessageContainingAll("tags.csv, line 2", "10-20");
  }

  @Test
  void labelStudiosRotationMayBeInQuotes() {
    String task =
        """
      [{"data": {"image": "a.jpg"}, "annotations": [{"result": [{"original_width": 200, "original_height": 100,
       "value": {"x": 50, "y": 0, "width": 25, "height": 50, "rotation": "90", "rectanglelabels": ["bus"]}}]}]}]
      """;
    assertThat(
            set.with("l.json", task)
                .first()
                .boxes()
                .getFirst()
                .box()
                .iou(new Box(0.25, 0, 0.5, 0.5)))
        .isGreaterThan(0.999);
  }

  @Test
  void rowOfTagsWithoutAPictureIsReported() {
    assertThat(set.with("tags.csv", "file,tags\na.jpg,rain\n,fog").remarks())
        .contains("match no picture", "tags.csv, line 3");
  }

  @Test
  void tableInAnotherEncodingIsRefusedOnlyIfItNamesPictures() {
    assertThat(set.with("t.csv", "id,name\n1,Café".getBytes(ISO_8859_1)).remarks())
        .contains("t.csv");
    set.with("t.csv", "file,rain\nCafé.jpg,1".getBytes(ISO_8859_1));
    assertThatThrownBy(set::read).hasMessageContaining("t.csv is not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"annotation", "annotations", "sequence"})
  void entitiesAreRefusedAndNothingIsOpened(String element) {
    set.with("other.txt", "private words");
    for (String entity :
        List.of("SYSTEM '" + root.resolve("other.txt").toUri() + "'", "'&x;&x;'")) {
      set.with("a.xml", "<!DOCTYPE a [<!ENTITY x %s>]>\n<%s>&x;</%2$s>".formatted(entity, element));
      assertThatThrownBy(set::read)
          .hasMessageContainingAll("a.xml, line 1", "DOCTYPE is refused")
          .hasMessageNotContaining("private words");
    }
  }
}

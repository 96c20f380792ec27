package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.status.Status;

/**
 * The expected counts are those in the description of each set, or were counted with other tools.
 */
@EnabledIfEnvironmentVariable(
    named = "ROADSIGHT_TEST_DATA",
    matches = ".+",
    disabledReason = "needs real footage in ROADSIGHT_TEST_DATA")
class RealLabelsTest {
  private static final Lexicon LEXICON = new Lexicon(Taxonomy.standard(), Map.of());

  @TempDir Path workspace;

  @ParameterizedTest
  @CsvSource({
    "road-debris, object=debris, 20, 49",
    "label-formats/labelme, track=truck, 4, 11",
    "label-formats/voc-vott, license-plate=car, 2, 3"
  })
  void everyPictureAndBoxArrives(String set, String map, int frames, int boxes) {
    run(
        set,
        ImportOptions.of(Redaction.NONE)
            .withMap(Splitter.on(' ').withKeyValueSeparator('=').split(map)));
    assertThat(Status.of(workspace).inventory().frames()).isEqualTo(frames);
    assertThat(scenes().stream().flatMap(Scene::boxed)).hasSize(boxes);
  }

  @Test
  void congestionComesFromTheEndsOfNames() {
    run(
        "lta-congestion",
        ImportOptions.of(Redaction.NONE)
            .withTags(List.of("_c\\.=congestion", "_n\\.=no-congestion")));
    assertThat(scenes().stream().flatMap(Scene::tagged))
        .hasSize(23)
        .filteredOn(Label.Tag::present)
        .hasSize(12);
  }

  /** Of 16,410 box elements, 25 are outside. */
  @Test
  void clipsHaveTheirClassesInAnAttribute() {
    LabelSet set = read("jamcam-clips", List.of());
    assertThat(set.entries()).hasSize(969);
    assertThat(boxes(set))
        .isEqualTo(
            Map.of(
                "car",
                10654,
                "bus",
                2495,
                "truck",
                1917,
                "van",
                630,
                "motorbike",
                268,
                "vehicle",
                421));
    assertThat(set.entries().stream().filter(it -> it.covered().contains("van"))).hasSize(234);
  }

  @Test
  void detracSequenceIsPartialThroughout() {
    var pictures =
        IntStream.rangeClosed(1, 664).mapToObj("MVI_20011/img%05d.jpg"::formatted).toList();
    LabelSet set = read("label-formats/ua-detrac", pictures);
    assertThat(boxes(set)).isEqualTo(Map.of("car", 7053, "van", 296, "bus", 95, "vehicle", 211));
    assertThat(set.entries()).hasSize(664).allMatch(it -> it.partial().equals(it.covered()));
  }

  /** YOLO's export is in fractions, and so is a reference for the others. */
  @ParameterizedTest
  @ValueSource(strings = {"yolo", "coco", "pascal", "cvat-images"})
  void cvatsFourExportsGiveTheSameBox(String format) {
    String picture = (format.equals("yolo") ? "obj_train_data/" : "") + "2007_000515.jpg";
    Box expected = Box.around(0.517090, 0.505320, 0.518140, 0.677413);
    NamedBox found =
        read("label-formats/cvat-exports/" + format, List.of(picture))
            .entries()
            .getFirst()
            .boxes()
            .getFirst();
    assertThat(found.name()).isEqualTo("Other object");
    assertThat(found.box().iou(expected)).isGreaterThan(0.9999);
  }

  @Test
  void labelStudioExportsKeepOneAnnotationOfEachTask() {
    Path folder = data("label-formats/label-studio");
    Map<String, Integer> expected =
        Map.of("data.json", 4, "data_obb.json", 25, "data_polygons.json", 1);
    expected.forEach(
        (file, boxes) -> {
          var files =
              Stream.of(file, "image1.jpg", "image2.jpg", "image3.jpg", "000000000025.jpg")
                  .map(folder::resolve)
                  .toList();
          LabelSet set = LabelSet.read(new Listing(folder, files), LEXICON, _ -> Optional.empty());
          assertThat(set.entries().stream().flatMap(it -> it.boxes().stream())).hasSize(boxes);
        });
  }

  /** With the pictures that the set came without. */
  private static LabelSet read(String set, List<String> supposed) {
    Path folder = data(set);
    List<Path> files = new ArrayList<>(Listing.of(folder, _ -> false).files());
    supposed.forEach(file -> files.add(folder.resolve(file)));
    Optional<Size> size =
        set.endsWith("detrac") ? Optional.of(new Size(960, 540)) : Optional.empty();
    return LabelSet.read(new Listing(folder, files), LEXICON, _ -> size);
  }

  private static Map<String, Integer> boxes(LabelSet set) {
    Map<String, Integer> counts = new HashMap<>();
    set.entries()
        .forEach(it -> it.boxes().forEach(box -> counts.merge(box.name(), 1, Integer::sum)));
    return counts;
  }

  private void run(String set, ImportOptions options) {
    new ImportJob(workspace, Progress.SILENT).run(List.of(data(set)), options);
  }

  private List<Scene> scenes() {
    return Workspace.open(workspace).frames().scenes();
  }

  private static Path data(String set) {
    return Path.of(System.getenv("ROADSIGHT_TEST_DATA"), set);
  }
}

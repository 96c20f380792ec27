package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.vision.decoding.PictureFiles;

class LabellerTest {
  /** An EXIF segment that says to turn the picture a quarter clockwise. */
  private static final byte[] TURNED =
      HexFormat.of()
          .parseHex("ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");

  private static final String COCO =
      """
      {"images": [{"id": 1, "file_name": "a.jpg", "width": %d, "height": %d}],
       "categories": [{"id": 1, "name": "car"}, {"id": 2, "name": "%s"}, {"id": 3, "name": "person"}],
       "annotations": [{"image_id": 1, "category_id": 1, "bbox": [0, 0, 10, 10], "iscrowd": %d},
         {"image_id": 1, "category_id": 2, "bbox": [0, 0, 10, 20]}]}
      """;

  @TempDir Path folder;
  private final byte[] jpeg = PictureFiles.jpeg(new Picture(40, 20, new byte[3 * 40 * 20]), 0.9);

  @Test
  void declaredSizeIsThatOfTheUprightPicture() throws IOException {
    Files.write(
        folder.resolve("a.jpg"), Bytes.concat(TURNED, Arrays.copyOfRange(jpeg, 2, jpeg.length)));
    write("l.json", COCO.formatted(20, 40, "bus", 0));
    assertThat(read(Map.of()).entries().getFirst().boxes().getLast().box())
        .isEqualTo(new Box(0, 0, 0.5, 0.5));

    write("l.json", COCO.formatted(40, 20, "bus", 0));
    assertThat(read(Map.of()).damaged().get("a.jpg"))
        .contains("upright picture has 20x40", "sideways");
  }

  @Test
  void crowdLeavesItsCategoryPartialAndOtherClassesComplete() throws IOException {
    Files.write(folder.resolve("a.jpg"), jpeg);
    write("l.json", COCO.formatted(40, 20, "other", 1));
    assertThatThrownBy(() -> read(Map.of()))
        .hasMessageContainingAll("\"other\" (1 box)", "l.json, line 4");

    Map<String, String> map = Map.of("other", "vehicle");
    assertThat(labeller(map).coverage(read(map).entries().getFirst()))
        .isEqualTo(
            Map.of(
                "car", Coverage.PARTIAL, "vehicle", Coverage.PARTIAL, "person", Coverage.COMPLETE));
    assertThat(read(map).remarks())
        .anyMatch(it -> it.contains("never boxed") && it.contains("person"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "fire_station_cam/1.jpg ; (^|/)fire_station_cam/=fire",
        "x/NoAccidentClips/1.jpg ; (^|/)NoAccidentClips/=no-accident",
        "crash_0012.jpg ; (^|/)crash=accident"
      })
  void nameThatMerelyContainsAClassWordIsOnlyASuggestion(String file, String tag)
      throws IOException {
    write(file, "");
    LabelSet set = read(Map.of());
    assertThat(set.entries().getFirst().tags()).isEmpty();
    assertThat(set.remarks()).singleElement().asString().contains("--tag '" + tag + "'");
    assertThat(PathTag.parse(tag).path().matcher(file).find()).isTrue();
  }

  @Test
  void mapForAColumnAlsoCoversItsNoes() throws IOException {
    write("a.jpg", "");
    write("b.jpg", "");
    write("t.csv", "file,prang,checked\na.jpg,1,yes\nb.jpg,0,no");
    assertThatThrownBy(() -> read(Map.of("checked", "ignore")))
        .hasMessageContainingAll("\"prang\"", "t.csv, line 2")
        .hasMessageNotContaining("\n");

    Map<String, String> map = Map.of("checked", "ignore", "prang", "accident");
    assertThat(read(map).entries())
        .flatMap(labeller(map)::labels)
        .containsExactly(
            new Label.Tag("accident", true, Provenance.IMPORTED),
            new Label.Tag("accident", false, Provenance.IMPORTED));
  }

  @Test
  void classFolderThatIsImportedByItselfGetsAdvice() throws IOException {
    write("Non Accident/1.jpg", "");
    LabelSet set = labeller(Map.of()).read(Listing.of(folder.resolve("Non Accident"), _ -> false));
    assertThat(set.remarks()).singleElement().asString().contains("--tag '.=no-accident'");
  }

  private void write(String file, String text) throws IOException {
    MoreFiles.createParentDirectories(folder.resolve(file));
    Files.writeString(folder.resolve(file), text);
  }

  private LabelSet read(Map<String, String> map) {
    return labeller(map).read(Listing.of(folder, _ -> false));
  }

  private static Labeller labeller(Map<String, String> map) {
    return new Labeller(new ClassNames(Taxonomy.standard(), map), ImportOptions.of(Redaction.NONE));
  }
}

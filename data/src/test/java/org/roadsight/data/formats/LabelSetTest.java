package org.roadsight.data.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Box;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

class LabelSetTest {
  private static final String ROW = "1 0.5 0.5 0.5 0.25";
  private static final NamedBox BUS = new NamedBox("bus", new Box(0.25, 0.375, 0.75, 0.625));

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "obj/a.jpg | obj/a.txt | cfg/obj.names | car\\nbus\\n\\n",
        "images/a.JPG | Labels/a.txt | Labels/classes.txt | \uFEFFcar \\r\\nbus",
        "a.b.jpg | labels/a.b.txt | classes.txt | car\\nbus",
        "images/x/a.png | labels/x/a.txt | coco.yaml | names: {1: bus, 0: car}",
        "images/x/images/a.jpg | images/x/labels/a.txt | data.yml | names: [car, bus]\\nnc: 2",
      })
  void readsEveryYoloLayout(String picture, String labels, String names, String content)
      throws IOException {
    write(picture, "");
    write(labels, ROW);
    write(names, content.translateEscapes());
    assertThat(read().entries().getFirst().boxes()).containsExactly(BUS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF" + ROW + "\r\n\r\n",
        " 1.0\t5e-1  .5\u00A00.5 0.25 ",
        ROW + "\n" + ROW,
        ROW + "\n0 0.5 0.5 0 0",
        "1 0.25 0.375 0.75 0.375 0.5 0.625"
      })
  void rowsMeanTheSameHoweverTheyAreWritten(String rows) throws IOException {
    assertThat(readRows(rows).entries().getFirst().boxes()).containsExactly(BUS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 0,5 0,5 0,1 0,1 | \"0,5\" is not a number",
        "1 NaN 0.5 0.1 0.1 | \"NaN\" is not a number",
        "1 320 240 50 40 | outside the picture",
        "1 0.5 0.5 -0.1 0.1 | negative",
        "1 0.5 0.5 0.1 | found 4 values",
        "1 0.5 0.5 0.1 0.1 0.9 | confidence",
        "0.5 0.5 0.1 0.1 1 | not a class number"
      })
  void faultyRowSetsItsPictureAside(String row, String cause) throws IOException {
    LabelSet set = readRows(ROW + "\n" + row);
    assertThat(set.entries()).isEmpty();
    assertThat(set.damaged().get("a.jpg")).contains("a.txt, line 2", cause);
  }

  @Test
  void classBeyondTheNamesFileStopsTheWholeSet() {
    assertThatThrownBy(() -> readRows("7 0.5 0.5 0.1 0.1"))
        .hasMessageContaining("a.txt, line 1: class 7 is not in set.names, which lists 2 classes");
  }

  @Test
  void emptyLabelFileCoversTheClassesAndAMissingOneDoesNot() throws IOException {
    write("b.jpg", "");
    write("orphan.txt", ROW);
    LabelSet set = readRows("");
    assertThat(set.entries())
        .extracting(Entry::file, Entry::covered)
        .containsExactly(tuple("a.jpg", List.of("car", "bus")), tuple("b.jpg", List.of()));
    assertThat(set.remarks()).anyMatch(remark -> remark.contains("orphan.txt"));
  }

  @Test
  void labelsWithoutNamesAreAnErrorButCaptionsAreNotLabels() throws IOException {
    write("a.jpg", "");
    write("a.txt", "A wet road.");
    assertThat(read().format()).isEqualTo("pictures without labels");
    write("a.txt", ROW);
    assertThatThrownBy(this::read).hasMessageContaining("no class names");
  }

  @Test
  void namesFilesThatDisagreeAreAnError() throws IOException {
    write("data.yaml", "names: [bus, car]");
    assertThatThrownBy(() -> readRows(ROW)).hasMessageContaining("list different classes");
  }

  @Test
  void foldersBesideAClassFolderAreClassesAndClutterIsSkipped() throws IOException {
    for (String file : List.of("x/fire/a.jpg", "x/Normal/b.jpg", "x/fire/._a.jpg", "y/c.jpg")) {
      write(file, "");
    }
    assertThat(read().entries())
        .extracting(Entry::tags)
        .containsExactly(List.of("Normal"), List.of("fire"), List.of());
  }

  @Test
  void validationPicturesAreTheTestSideOnlyWhenThereIsNoOther() throws IOException {
    write("train/a.jpg", "");
    assertThat(split()).isEmpty();
    write("valid/b.jpg", "");
    assertThat(split()).isEqualTo(Map.of("train/a.jpg", Side.TRAIN, "valid/b.jpg", Side.TEST));
    write("obj/c.jpg", "");
    write("test.txt", "C:\\data\\obj\\c.jpg\r\n");
    assertThat(split())
        .containsEntry("valid/b.jpg", Side.VALIDATION)
        .containsEntry("obj/c.jpg", Side.TEST);
  }

  private Map<String, Side> split() {
    return read().sides();
  }

  private LabelSet readRows(String rows) throws IOException {
    write("set.names", "car\nbus\n");
    write("a.jpg", "");
    write("a.txt", rows);
    return read();
  }

  private LabelSet read() {
    return LabelSet.read(
        Listing.of(root, _ -> false),
        new Lexicon(Taxonomy.standard(), Map.of()),
        _ -> Optional.empty());
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }
}

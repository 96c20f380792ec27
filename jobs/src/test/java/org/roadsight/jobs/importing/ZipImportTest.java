package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.vision.decoding.PictureFiles;

class ZipImportTest extends Importing {
  private static final byte[] JPEG = PictureFiles.jpeg(new Site(1).picture(1), 0.9);

  @Test
  void zippedFolderReadsLikeTheFolder() throws IOException {
    byte[] video = Files.readAllBytes(new Site(2).film(footage.resolve("v.mp4"), 1, _ -> 1));
    Path zip =
        zip(
            UTF_8,
            Map.of(
                "set/北 门/a.jpg",
                JPEG,
                "set\\south\\v.mp4",
                video,
                "__MACOSX/set/._a.jpg",
                new byte[9]));
    run(zip);
    assertThat(files()).containsExactly("south/v.mp4#000000", "北 门/a.jpg");
    assertThat(run(zip)).isEqualTo(new Changes(0, 0, 2));
  }

  @Test
  void namesInTheOldCodePageAreRead() throws IOException {
    run(zip(Charset.forName("IBM437"), Map.of("Brücke.jpg", JPEG)));
    assertThat(files()).containsExactly("Brücke.jpg");
  }

  @Test
  void errorNamesTheZipAndNotItsTemporaryFolder() throws IOException {
    Path zip =
        zip(
            UTF_8,
            Map.of(
                "a.jpg",
                JPEG,
                "classes.txt",
                "car".getBytes(UTF_8),
                "a.txt",
                "7 .5 .5 .1 .1".getBytes(UTF_8)));
    assertThatThrownBy(() -> run(zip)).hasMessageContaining(zip + "/a.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.jpg", "b/../../a.jpg", "..\\a.jpg", "C:\\a.jpg"})
  void entryThatPointsOutsideIsRefused(String name) throws IOException {
    Path zip = zip(UTF_8, Map.of(name, JPEG));
    assertThatThrownBy(() -> run(zip)).hasMessageContaining("points outside it");
    assertThat(workspace).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"2000000000, over 100 times its size", "100, is not what the zip's list says"})
  void zipThatWouldGrowTooFarIsRefusedWhateverItClaims(int claimed, String message)
      throws IOException {
    Path zip = zip(UTF_8, Map.of("a.jpg", new byte[1 << 20]));
    byte[] bytes = Files.readAllBytes(zip);
    int listed = new String(bytes, ISO_8859_1).lastIndexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(listed + 24, claimed);
    Files.write(zip, bytes);
    assertThatThrownBy(() -> run(zip)).hasMessageContaining(message);
  }

  private Path zip(Charset names, Map<String, byte[]> entries) throws IOException {
    Path zip = footage.resolve("footage.zip");
    try (var out = new ZipOutputStream(Files.newOutputStream(zip), names)) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return zip;
  }
}

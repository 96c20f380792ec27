package org.roadsight.vision.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

class VideoWriterTest {
  private static final Size ODD = new Size(97, 63);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mp4", "MOV", "avi", "mkv", "webm", "ts", "flv", "mpg", "wmv", "m4v", "ogv", "dav"
      })
  void framesComeBackWithTheirColoursAndTimes(String extension) throws IOException {
    Path file = folder.resolve("道路 1.part");
    try (var writer = new VideoWriter(file, extension, ODD, 12.5)) {
      for (int i = 0; i < 12; i++) {
        writer.add(plain(20 * i), i * 0.08);
      }
      writer.finish();
    }

    try (var reader = VideoReader.open(file)) {
      for (int i = 0; i < 12; i++) {
        assertThat(reader.next()).isTrue();
        assertThat(reader.seconds()).isCloseTo(i * 0.08, within(0.002));
        assertThat(reader.picture().size()).isEqualTo(new Size(98, 64));
        assertThat(reader.picture().rgb().get(0) & 0xff).isCloseTo(20 * i, within(8));
        assertThat(reader.picture().rgb().get(2) & 0xff).isCloseTo(200, within(8));
      }
      assertThat(reader.next()).isFalse();
    }
  }

  @Test
  void fileThatCannotBeCreatedSaysWhy() {
    assertThatIOException()
        .isThrownBy(() -> new VideoWriter(folder.resolve("no/folder"), "mp4", ODD, 25).close())
        .withMessageContaining("No such file");
  }

  private static Picture plain(int red) {
    return new Picture(1, 1, new byte[] {(byte) red, 60, (byte) 200}).padded(ODD, red, 60, 200);
  }
}

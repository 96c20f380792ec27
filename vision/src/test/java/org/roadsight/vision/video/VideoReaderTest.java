package org.roadsight.vision.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.UnreadablePictureException;

class VideoReaderTest {
  private static final int FRAMES = 30;

  @TempDir Path folder;

  @Test
  void framesComeInOrderWithTheirTimesAndNeighbours() throws IOException {
    try (VideoReader reader = VideoReader.open(video("高速 cam: 100%d.mp4"))) {
      for (int index = 0; index < FRAMES; index++) {
        assertThat(reader.next()).isTrue();
        assertThat(reader.index()).isEqualTo(index);
        assertThat(reader.seconds()).isCloseTo(index / 10.0, within(1e-6));
        assertThat(number(reader.picture())).isEqualTo(index);
        for (int steps : List.of(-VideoReader.REACH, -1, 3)) {
          int wanted = index + steps;
          assertThat(reader.neighbour(steps).map(VideoReaderTest::number).orElse(-1))
              .isEqualTo(wanted >= 0 && wanted < FRAMES ? wanted : -1);
        }
      }
      assertThat(reader.next()).isFalse();
    }
  }

  /** The matrices of ISO 14496-12, and where they take the stored picture's top left corner. */
  @ParameterizedTest
  @CsvSource({
    "1, 0, 0, 1, 64, 2, 2",
    "0, 1, -1, 0, 32, 29, 2",
    "-1, 0, 0, -1, 64, 61, 29",
    "0, -1, 1, 0, 32, 2, 61"
  })
  void rotationIsApplied(int a, int b, int c, int d, int width, int x, int y) throws IOException {
    Path file = video("turned.mp4");
    byte[] bytes = Files.readAllBytes(file);
    int matrix = new String(bytes, ISO_8859_1).indexOf("tkhd") + 44;
    ByteBuffer.wrap(bytes)
        .putInt(matrix, a << 16)
        .putInt(matrix + 4, b << 16)
        .putInt(matrix + 12, c << 16)
        .putInt(matrix + 16, d << 16);
    try (VideoReader reader = VideoReader.open(Files.write(file, bytes))) {
      reader.next();
      assertThat(reader.picture().width()).isEqualTo(width);
      assertThat(reader.picture().crop(x, y, 1, 1).rgb().get() & 0xFF).isGreaterThan(200);
    }
  }

  @Test
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void playlistOpensNoOtherFileAndNoAddress() throws IOException {
    Path other = video("other.mp4");
    try (var server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String hls = "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n%s\n#EXT-X-ENDLIST\n";
      for (String playlist :
          List.of(
              hls.formatted("http://localhost:" + server.socket().getLocalPort() + "/a.ts"),
              hls.formatted(other),
              "ffconcat version 1.0\nfile other.mp4\n",
              "ffconcat version 1.0\nfile " + Path.of("").toAbsolutePath().relativize(other))) {
        Path file = Files.writeString(folder.resolve("list.m3u8"), playlist);
        assertThatThrownBy(() -> VideoReader.open(file))
            .isInstanceOf(UnreadablePictureException.class);
      }
      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void frameOverThePixelLimitIsRefusedFromItsHeader() throws IOException {
    Path file =
        Files.writeString(folder.resolve("huge.y4m"), "YUV4MPEG2 W9000 H9000 F25:1\nFRAME\n");
    assertThatThrownBy(() -> VideoReader.open(file))
        .hasMessageContaining("9000x9000 is over the limit");
  }

  /** A white corner on a grey that tells the frame's number. */
  private Path video(String name) throws IOException {
    Path draft = folder.resolve("draft");
    try (var writer = new VideoWriter(draft, "mp4", new Size(64, 32), 10)) {
      for (int index = 0; index < FRAMES; index++) {
        byte[] rgb = new byte[3 * 64 * 32];
        Arrays.fill(rgb, (byte) (8 * index + 8));
        for (int y = 0; y < 8; y++) {
          Arrays.fill(rgb, 3 * 64 * y, 3 * (64 * y + 8), (byte) 255);
        }
        writer.add(new Picture(64, 32, rgb), index / 10.0);
      }
      writer.finish();
    }
    return Files.move(draft, folder.resolve(name));
  }

  private static int number(Picture picture) {
    return Math.round((picture.crop(50, 24, 1, 1).rgb().get(1) & 0xFF) / 8f) - 1;
  }
}

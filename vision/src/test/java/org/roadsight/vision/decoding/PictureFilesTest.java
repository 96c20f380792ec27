package org.roadsight.vision.decoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Picture;

class PictureFilesTest {
  private static final Picture NOISE = noise();
  private static final byte[] JPEG = PictureFiles.jpeg(NOISE, 0.9);

  @TempDir Path folder;

  @Test
  void pngKeepsEveryPixelWhateverTheFileIsCalled() throws IOException {
    assertThat(PictureFiles.read(save(PictureFiles.png(NOISE))).hash()).isEqualTo(NOISE.hash());
  }

  /** Where the stored picture's top left and top right corners belong, by the EXIF standard. */
  @ParameterizedTest
  @CsvSource({
    "1, 40, 0, 0, 39, 0",
    "2, 40, 39, 0, 0, 0",
    "3, 40, 39, 19, 0, 19",
    "4, 40, 0, 19, 39, 19",
    "5, 20, 0, 0, 0, 39",
    "6, 20, 19, 0, 19, 39",
    "7, 20, 19, 39, 19, 0",
    "8, 20, 0, 39, 0, 0"
  })
  void exifOrientationIsAppliedOnce(int value, int width, int x1, int y1, int x2, int y2)
      throws IOException {
    Picture stored = PictureFiles.read(save(JPEG));

    CleanCopy copy = PictureFiles.readOriginal(save(withOrientation(value))).cleanCopy();

    Picture upright = copy.picture();
    assertThat(upright.width()).isEqualTo(width);
    assertThat(upright.crop(x1, y1, 1, 1).rgb()).isEqualTo(stored.crop(0, 0, 1, 1).rgb());
    assertThat(upright.crop(x2, y2, 1, 1).rgb()).isEqualTo(stored.crop(39, 0, 1, 1).rgb());
    assertThat(PictureFiles.read(save(copy.file().array())).hash()).isEqualTo(upright.hash());
  }

  @Test
  void cleanCopyOfAJpegIsItsCodedDataAndNothingElse() throws IOException {
    byte[] file = Bytes.concat(withOrientation(1), "trailer".getBytes(ISO_8859_1));
    CleanCopy copy = PictureFiles.readOriginal(save(file)).cleanCopy();
    assertThat(copy.extension()).isEqualTo("jpg");
    assertThat(new String(copy.file().array(), ISO_8859_1)).doesNotContain("Exif", "trailer");
    assertThat(copy.file().array()).endsWith(Arrays.copyOfRange(JPEG, 20, JPEG.length));
  }

  @Test
  void greyIsNotBrightened() throws IOException {
    assertThat(readPixel(BufferedImage.TYPE_BYTE_GRAY, 100)).containsExactly(100, 100, 100);
    assertThat(readPixel(BufferedImage.TYPE_USHORT_GRAY, 100 * 257)).containsExactly(100, 100, 100);
  }

  @Test
  void transparencyShowsWhite() throws IOException {
    assertThat(readPixel(BufferedImage.TYPE_INT_ARGB, 1, 2, 3, 255)).containsExactly(1, 2, 3);
    assertThat(readPixel(BufferedImage.TYPE_INT_ARGB, 1, 2, 3, 0)).containsOnly(255);
  }

  @Test
  void fileCutAnywhereIsRefused() throws IOException {
    for (byte[] whole : new byte[][] {JPEG, PictureFiles.png(NOISE)}) {
      for (int length = 0; length < whole.length - 30; length += 17) {
        Path cut = save(Arrays.copyOf(whole, length));
        assertThatThrownBy(() -> PictureFiles.read(cut), "cut at %d", length)
            .isInstanceOf(UnreadablePictureException.class);
      }
    }
  }

  @Test
  void jpegThatLacksOnlyItsEndMarkerIsWhole() throws IOException {
    assertThat(PictureFiles.read(save(Arrays.copyOf(JPEG, JPEG.length - 2))).hash())
        .isEqualTo(PictureFiles.read(save(JPEG)).hash());
  }

  @Test
  void motionJpegFrameWithoutHuffmanTablesTakesTheStandardOnes() throws IOException {
    String text = new String(JPEG, ISO_8859_1);
    String bare =
        text.substring(0, text.indexOf("\u00ff\u00c4"))
            + text.substring(text.indexOf("\u00ff\u00da"));
    assertThat(PictureFiles.read(save(bare.getBytes(ISO_8859_1))).hash())
        .isEqualTo(PictureFiles.read(save(JPEG)).hash());
  }

  @Test
  void pictureOverThePixelLimitIsRefusedFromItsHeader() throws IOException {
    byte[] png = PictureFiles.png(NOISE);
    ByteBuffer.wrap(png).putInt(16, 50_000).putInt(20, 50_000);
    Path file = save(png);
    assertThatThrownBy(() -> PictureFiles.read(file))
        .hasMessageContaining("50000x50000 is over the limit of 64 megapixels");
  }

  @ParameterizedTest
  @CsvSource({"ffee0008", "ffee001441646f626500640000000001"})
  void nothingHidesInOrAfterAdobesSegment(String start) {
    byte[] plain = PictureFiles.jpeg(new Picture(8, 8, new byte[3 * 8 * 8]), 0.9);
    byte[] file =
        Bytes.concat(
            HexFormat.of().parseHex("ffd8" + start),
            "secret".getBytes(ISO_8859_1),
            Arrays.copyOfRange(plain, 2, plain.length));

    CleanCopy copy = PictureFiles.readOriginal("a.jpg", file).cleanCopy();

    assertThat(new String(copy.file().array(), ISO_8859_1)).doesNotContain("secret");
    assertThat(copy.picture().hash()).isEqualTo(PictureFiles.read("b.jpg", plain, 1).hash());
  }

  private int[] readPixel(int type, int... samples) throws IOException {
    var image = new BufferedImage(1, 1, type);
    image.getRaster().setPixel(0, 0, samples);
    Path file = folder.resolve("pixel.png");
    ImageIO.write(image, "png", file.toFile());
    ByteBuffer rgb = PictureFiles.read(file).rgb();
    return new int[] {rgb.get() & 0xFF, rgb.get() & 0xFF, rgb.get() & 0xFF};
  }

  private static byte[] withOrientation(int value) {
    String exif =
        "ffd8ffe100224578696600004d4d002a00000008000101120003000000010%03d000000000000"
            .formatted(value);
    return Bytes.concat(HexFormat.of().parseHex(exif), Arrays.copyOfRange(JPEG, 2, JPEG.length));
  }

  private Path save(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("picture.jpg"), bytes);
  }

  private static Picture noise() {
    byte[] rgb = new byte[3 * 40 * 20];
    new Random(1).nextBytes(rgb);
    return new Picture(40, 20, rgb);
  }
}

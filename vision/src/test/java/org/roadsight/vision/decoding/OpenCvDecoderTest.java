package org.roadsight.vision.decoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

class OpenCvDecoderTest {
  /** Written by Pillow without loss: one pixel of (200, 100, 50) and a transparent one. */
  private static final byte[] WITH_ALPHA =
      HexFormat.of()
          .parseHex("524946461e000000574542505650384c120000002f010000100f3064833c32f31ff0c888fe07");

  /** Written by Pillow with loss: 4x2, EXIF orientation 6. Pillow reads (201,100,48). */
  private static final byte[] TURNED =
      HexFormat.of()
          .parseHex(
              "524946466e00000057454250565038580a00000008000000030000010000565038202e000000f001"
                  + "009d012a0400020001402625a00274ba01f80004c80000feae17ff36040cd0fa60ffd26cf136789b"
                  + "3e398000455849461a0000004d4d002a00000008000101120003000000010006000000000000");

  @Test
  void webpIsUprightWithTransparencyAsWhite() {
    assertThat(bytes(read(WITH_ALPHA))).containsExactly(200, 100, 50, 255, 255, 255);
    assertThat(read(TURNED).size()).isEqualTo(new Size(2, 4));
    assertThat(bytes(read(TURNED))).startsWith(201, 100, 48);
  }

  @Test
  void webpThatIsCutShortOrTooLargeIsRefused() {
    for (int length = 0; length < TURNED.length; length += 7) {
      byte[] cut = Arrays.copyOf(TURNED, length);
      assertThatThrownBy(() -> read(cut)).isInstanceOf(UnreadablePictureException.class);
    }
    byte[] huge = TURNED.clone();
    Arrays.fill(huge, 24, 30, (byte) 1);
    assertThatThrownBy(() -> read(huge)).hasMessageContaining("over the limit of 64 megapixels");
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "2, 1, 0", "2, 2, 0", "2, 2, 3", "1, 1, 1"})
  void soundJpegHasTheSamePixelsInBothDecoders(int across, int down, int restarts)
      throws IOException {
    var random = new Random(across + down + restarts);
    for (int trial = 0; trial < 10; trial++) {
      byte[] file = jpeg(random, across, down, restarts);
      assertThat(JpegScan.of(file).orElseThrow().isSound()).isTrue();
      assertThat(OpenCvDecoder.jpeg(file).hash()).isEqualTo(read(file).hash());
    }
  }

  @ParameterizedTest
  @CsvSource({"0", "2"})
  void jpegThatJavaRefusesIsNeverFoundSound(int restarts) throws IOException {
    var random = new Random(restarts);
    byte[] whole = jpeg(random, 2, 2, restarts);
    int refused = 0;
    for (int trial = 0; trial < 300; trial++) {
      int at = random.nextInt(700, whole.length - 60);
      byte[] noise = new byte[random.nextInt(4)];
      random.nextBytes(noise);
      byte[] file =
          Bytes.concat(
              Arrays.copyOf(whole, at),
              noise,
              Arrays.copyOfRange(whole, at + random.nextInt(50), whole.length));
      try {
        read(file);
      } catch (UnreadablePictureException _) {
        refused++;
        assertThat(isSound(file)).as("damage at %d", at).isFalse();
      }
    }
    assertThat(refused).isGreaterThan(10);
  }

  private static boolean isSound(byte[] file) {
    try {
      return JpegScan.of(JpegSegments.withoutMetadata(file)).filter(JpegScan::isSound).isPresent();
    } catch (IOException _) {
      return false;
    }
  }

  private static byte[] jpeg(Random random, int across, int down, int restarts) throws IOException {
    byte[] rgb = new byte[3 * 20 * 20];
    random.nextBytes(rgb);
    var image =
        BufferedImages.toImage(
            new Picture(20, 20, rgb).resize(random.nextInt(60, 120), random.nextInt(60, 120)));
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    var tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    var luma = (IIOMetadataNode) tree.getElementsByTagName("componentSpec").item(0);
    luma.setAttribute("HsamplingFactor", String.valueOf(across));
    luma.setAttribute("VsamplingFactor", String.valueOf(down));
    var interval = new IIOMetadataNode("dri");
    interval.setAttribute("interval", String.valueOf(restarts));
    tree.getLastChild().insertBefore(interval, tree.getLastChild().getFirstChild());
    metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
    var bytes = new ByteArrayOutputStream();
    try (var output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.write(new IIOImage(image, null, metadata));
    }
    return JpegSegments.withoutMetadata(bytes.toByteArray());
  }

  private static Picture read(byte[] file) {
    return PictureFiles.read("picture", file, PictureFiles.MAX_MEGAPIXELS);
  }

  private static byte[] bytes(Picture picture) {
    byte[] rgb = new byte[picture.rgb().remaining()];
    picture.rgb().get(rgb);
    return rgb;
  }
}

package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.Street;
import org.roadsight.jobs.redaction.Target;
import org.roadsight.jobs.wall.Stills;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

class LiveFrameTest {
  private static final Picture STREET = Street.picture(1, false);
  private static final Zone WINDOW = Zone.of(Zone.Kind.MASK, "", new Box(0.6, 0, 1, 0.3));

  @Test
  void pictureIsMaskedOnceWithTheCamerasZones() {
    LiveFrame frame;
    try (Gate gate = faces()) {
      frame = newest(feeds(gate, WINDOW), PictureFiles.png(STREET));
      assertThat(frame.jpeg()).isPresent();
    }
    Picture picture = frame.picture().orElseThrow();
    assertThat(List.of(Street.FACE, Street.SIGN, Street.PLATE))
        .map(part -> Street.shows(picture, part))
        .containsExactly(false, false, true);
    assertThat(frame.sketch().isCopyOf(Sketch.of(Luma.of(STREET)))).isFalse();
  }

  @Test
  void newZoneMasksTheWallsSmallPictureToo() {
    Feeds feeds = feeds(Gate.none());
    feeds.accept("a", Watching.jpeg(1, 0));
    var stills = new Stills(feeds);
    byte[] before = stills.small("a").orElseThrow();
    feeds.describe(Camera.of("a").withZones(List.of(WINDOW)));

    assertThat(stills.small("a").orElseThrow())
        .isNotEqualTo(before)
        .isEqualTo(new Stills(feeds).small("a").orElseThrow());
  }

  @Test
  void newZoneMasksAFrameThatHasAlreadyBeenShown() {
    Feeds feeds = feeds(Gate.none());
    LiveFrame frame = newest(feeds, PictureFiles.png(STREET));
    assertThat(Street.shows(frame.picture().orElseThrow(), Street.SIGN)).isTrue();
    feeds.describe(Camera.of("a").withZones(List.of(WINDOW)));
    assertThat(Street.shows(frame.picture().orElseThrow(), Street.SIGN)).isFalse();
  }

  @Test
  void gateThatFailsGivesNoPictureAndPutsTheCameraOffline() {
    Gate gate = faces();
    gate.close();
    Feeds feeds = feeds(gate);
    LiveFrame frame = newest(feeds, PictureFiles.png(STREET));
    assertThat(frame.picture()).isEmpty();
    assertThat(frame.jpeg()).isEmpty();
    assertThat(feeds.state("a"))
        .matches(it -> it.health() == Health.OFFLINE && it.why().contains("redacted"));
  }

  @Test
  void pictureThatIsMostlyMaskIsNeverTakenForAView() {
    Picture street = STREET.resize(320, 240);
    byte[] rgb = new byte[3 * 320 * 240];
    street.rgb().get(0, rgb);
    for (int pixel = 320 * 60; pixel < 320 * 180; pixel++) {
      System.arraycopy(new byte[] {-1, -1, 0}, 0, rgb, 3 * pixel, 3); // yellow is text
    }
    try (Gate gate =
        Gate.open(
            Set.of(Target.TEXT),
            null,
            "../fixtures/tiny-finders/text.onnx",
            new Hub(Map.of(), Progress.SILENT))) {
      Feeds feeds = feeds(gate);

      assertThat(newest(feeds, PictureFiles.png(new Picture(320, 240, rgb))).picture()).isEmpty();
      assertThat(feeds.state("a"))
          .matches(it -> it.health().isBlind() && it.why().contains("a mask hides"));
    }
  }

  @Test
  void jpegWithNothingToMaskLosesItsMetadataAndNoDetail() {
    byte[] plain = PictureFiles.jpeg(STREET, 0.5);
    byte[] comment = "\377\376\0\010secret".getBytes(ISO_8859_1);
    byte[] file =
        Bytes.concat(Arrays.copyOf(plain, 2), comment, Arrays.copyOfRange(plain, 2, plain.length));
    LiveFrame frame = newest(feeds(Gate.none()), file);
    assertThat(frame.jpeg().orElseThrow()).asString(ISO_8859_1).doesNotContain("secret");
    assertThat(frame.picture().orElseThrow().hash())
        .isEqualTo(PictureFiles.read("", plain, 1).hash());
  }

  private static Gate faces() {
    return Gate.open(
        Set.of(Target.FACES),
        "../fixtures/tiny-finders/yunet.onnx",
        null,
        new Hub(Map.of(), Progress.SILENT));
  }

  private static Feeds feeds(Gate gate, Zone... zones) {
    var camera = LiveCamera.of(Camera.of("a").withZones(List.of(zones)), Duration.ofMinutes(1));
    return new Feeds(List.of(camera), gate, InstantSource.system());
  }

  private static LiveFrame newest(Feeds feeds, byte[] file) {
    feeds.accept("a", file);
    return feeds.newest("a").orElseThrow();
  }
}

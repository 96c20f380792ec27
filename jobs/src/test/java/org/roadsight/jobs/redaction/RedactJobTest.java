package org.roadsight.jobs.redaction;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.redaction.Street.FACE;
import static org.roadsight.jobs.redaction.Street.PLATE;
import static org.roadsight.jobs.redaction.Street.SIGN;
import static org.roadsight.jobs.redaction.Street.shows;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.redaction.Region;
import org.roadsight.vision.video.VideoReader;

class RedactJobTest {
  @TempDir Path folder;
  private Path in;
  private Path out;

  @BeforeEach
  void name() {
    in = folder.resolve("in");
    out = folder.resolve("out");
  }

  @Test
  void namesAreKeptAndOnlyMaskedPixelsAreCopied() throws IOException {
    List<String> names = List.of("a b/道路.PNG", "b.jpg", "c.bmp", "d.tif", "e.webp", "f.gif");
    for (String name : names) {
      Street.save(in.resolve(name), 1);
    }
    Files.writeString(in.resolve("b.txt"), "SGX 1234");
    Files.writeString(in.resolve("broken.jpg"), "no picture");

    RedactJob.Result result = redact(List.of());

    assertThat(result.setAside()).map(RedactJob.LeftOut::file).containsExactly("broken.jpg");
    assertThat(result.audit().frames()).isEqualTo(6);
    assertThat(out.toFile().list()).hasSize(6);
    for (String name : names) {
      Picture copy = PictureFiles.read(out.resolve(name));
      assertThat(List.of(FACE, SIGN, PLATE)).noneMatch(part -> shows(copy, part));
      assertThat(PictureFiles.read(in.resolve(name)).hash())
          .isEqualTo(Street.picture(1, false).hash());
    }
    assertThat(Files.readString(out.resolve("e.webp"), ISO_8859_1)).startsWith("RIFF");
  }

  @Test
  void outputThatHadLessMaskedDoesNotStayAmongStricterOnes() throws IOException {
    Street.save(in.resolve("a.png"), 1);
    Street.save(in.resolve("b.png"), 2);
    new RedactJob(
            () -> Street.masking(Target.FACES).open(Progress.SILENT), List.of(), Progress.SILENT)
        .run(in, out);
    Files.delete(in.resolve("b.png"));

    assertThatThrownBy(() -> redact(List.of())).hasMessageContainingAll("b.png", "less masked");

    Files.delete(out.resolve("b.png"));
    assertThat(redact(List.of()).written()).isEqualTo(1);
  }

  @Test
  void metadataIsDropped() throws IOException {
    byte[] jpeg = PictureFiles.jpeg(Street.picture(1, false), 0.9);
    byte[] comment = "\u00ff\u00fe\0\11Gate 17".getBytes(ISO_8859_1);
    Files.write(
        Files.createDirectory(in).resolve("a.jpg"),
        Bytes.concat(Arrays.copyOf(jpeg, 2), comment, Arrays.copyOfRange(jpeg, 2, jpeg.length)));

    redact(List.of());

    assertThat(Files.readString(out.resolve("a.jpg"), ISO_8859_1)).doesNotContain("Gate 17");
  }

  @Test
  void zoneToKeepSparesTextButNoFaceAndNoZoneToMask() throws IOException {
    Street.save(in.resolve("a.png"), 1);

    redact(
        List.of(
            Zone.of(Zone.Kind.KEEP, "", new Box(0, 0, 1, 1)),
            Zone.of(Zone.Kind.MASK, "", new Box(0.4, 0.7, 0.8, 1))));

    Picture copy = PictureFiles.read(out.resolve("a.png"));
    assertThat(List.of(FACE, SIGN, PLATE)).filteredOn(it -> shows(copy, it)).containsOnly(SIGN);
  }

  @Test
  void faceThatIsMissedInOneFrameOfAVideoIsMaskedThere() throws IOException {
    Street.film(in.resolve("clip.mp4"), 12, 6);

    Audit audit = redact(List.of()).audit();

    assertThat(AuditRecord.parse(Files.readAllLines(audit.records()).get(6)).masking().regions())
        .filteredOn(it -> it.kind() == Region.Kind.FACE)
        .isNotEmpty()
        .allMatch(Region::carried);
    try (var copy = VideoReader.open(out.resolve("clip.mp4"))) {
      for (int i = 0; i < 12; i++) {
        assertThat(copy.next()).isTrue();
        assertThat(shows(copy.picture(), FACE)).isFalse();
      }
      assertThat(copy.next()).isFalse();
    }
  }

  @Test
  void contactSheetShowsOnlyRedactedPicturesAndNamesAsText() throws IOException {
    Street.save(in.resolve("<b>50% #1?.png"), 1);
    Street.film(in.resolve("clip.mp4"), 11, -1);

    Path sheet = redact(List.of()).audit().contactSheet();

    var page = Jsoup.parse(sheet);
    assertThat(page.select("figcaption").eachText())
        .containsExactly("<b>50% #1?.png", "clip.mp4, frame 0", "clip.mp4, frame 10");
    for (String address : page.select("img").eachAttr("src")) {
      assertThat(shows(PictureFiles.read(Path.of(sheet.toUri().resolve(address))), SIGN)).isFalse();
    }
  }

  @Test
  void stoppedRunLeavesNoHalfVideoAndGoesOn() throws IOException {
    Street.save(in.resolve("a.png"), 1);
    Street.film(in.resolve("clip.mp4"), 8, -1);
    Progress stopping =
        new Progress() {
          @Override
          public void note(String sentence) {}

          @Override
          public Meter start(String work, long total) {
            return _ -> {
              if (work.contains("clip")) {
                throw new CancellationException();
              }
            };
          }
        };
    var job = new RedactJob(RedactJobTest::gate, List.of(), stopping);

    assertThatThrownBy(() -> job.run(in, out)).isInstanceOf(CancellationException.class);
    assertThat(out.toFile().list()).containsExactly("a.png");
    RedactJob.Result again = redact(List.of());

    assertThat(List.of(again.written(), again.unchanged())).containsExactly(1, 1);
    assertThat(again.audit().frames()).isEqualTo(9);
    assertThat(redact(List.of(Zone.of(Zone.Kind.MASK, "", new Box(0, 0, 1, 1)))).written())
        .isEqualTo(2);
  }

  @Test
  void originalsAreNeverOverwritten() throws IOException {
    Path original = Street.save(in.resolve("a.png"), 1);
    redact(List.of());
    var job = new RedactJob(RedactJobTest::gate, List.of(), Progress.SILENT);
    Path link = Files.createSymbolicLink(folder.resolve("link"), in);

    assertThatThrownBy(() -> job.run(out, in)).hasMessageContaining("not written by redact");
    assertThatThrownBy(() -> job.run(in, link.resolve("sub"))).hasMessageContaining("overlap");
    assertThatThrownBy(() -> job.run(original, link)).hasMessageContaining("is the original");
    assertThat(shows(PictureFiles.read(original), FACE)).isTrue();
  }

  @Test
  void missingFindersStopItWithTheWaysOut() throws IOException {
    Street.save(in.resolve("a.png"), 1);
    var hub = new Hub(Map.of("HF_HUB_OFFLINE", "1", "HF_HOME", folder.toString()), Progress.SILENT);
    var job =
        new RedactJob(
            () -> Gate.open(Set.of(Target.values()), null, null, hub), List.of(), Progress.SILENT);

    assertThatThrownBy(() -> job.run(in, out))
        .hasMessageContainingAll(
            "face_detection_yunet_2023mar.onnx", "--face-model", "--text-model", "--redact none");
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  private RedactJob.Result redact(List<Zone> zones) {
    return new RedactJob(RedactJobTest::gate, zones, Progress.SILENT).run(in, out);
  }

  private static Gate gate() {
    return Street.masking(Target.values()).open(Progress.SILENT);
  }
}

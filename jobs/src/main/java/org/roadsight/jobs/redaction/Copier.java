package org.roadsight.jobs.redaction;

import static java.util.stream.Gatherers.mapConcurrent;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.NamedFormat;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.redaction.Carrying;
import org.roadsight.vision.video.VideoReader;
import org.roadsight.vision.video.VideoWriter;

/** Writes the redacted copy of one picture or video, with its audit records. */
record Copier(Gate gate, List<Zone> zones, Ledger ledger, Path auditFolder) {
  /** Twice the cores, so that none waits for a slow picture ahead of it in the order. */
  static final int AT_ONCE = 2 * Runtime.getRuntime().availableProcessors();

  private static final double PREVIEW_QUALITY = 0.8;

  private record Shot(int index, double seconds, Picture picture, Masking masking) {}

  void picture(Copy copy) {
    Picture original = PictureFiles.read(copy.original());
    Masking masking = gate.inspect(original, zones, Masking.NONE);
    Picture masked = masking.apply(original);
    // Browsers do not show TIFF.
    boolean tiff = Ascii.toLowerCase(copy.extension()).startsWith("tif");
    ledger.write(
        copy,
        (output, records) -> {
          Files.write(output, NamedFormat.encode(masked, copy.extension()));
          Path shown = tiff ? preview(copy, 0, masked) : copy.target();
          records.write(record(copy, null, shown, masked, masking).line());
        });
  }

  /**
   * @param found keeps what the finders saw, so that a run after a kill has only to encode again
   */
  void video(Copy copy, Cache found, Progress progress) {
    try (var reader = VideoReader.open(copy.original());
        var meter =
            progress.start(
                "Redacting " + copy.name(),
                Math.round(reader.statedSeconds() * reader.framesPerSecond()))) {
      double rate = reader.framesPerSecond();
      Iterator<Shot> shots =
          Stream.generate(reader::next)
              .takeWhile(more -> more)
              .map(_ -> new Shot(reader.index(), reader.seconds(), reader.picture(), Masking.NONE))
              .gather(mapConcurrent(AT_ONCE, shot -> inspected(shot, found)))
              .iterator();
      if (!shots.hasNext()) {
        throw new UnreadablePictureException(copy.name(), "none of its frames can be decoded");
      }
      ledger.write(copy, (output, records) -> encode(copy, shots, rate, output, records, meter));
    }
  }

  private void encode(
      Copy copy,
      Iterator<Shot> shots,
      double rate,
      Path output,
      Writer records,
      Progress.Meter meter)
      throws IOException {
    List<Shot> window = new ArrayList<>(List.of(shots.next()));
    int framesPerPreview = (int) Math.ceil(rate);
    try (var writer =
        new VideoWriter(output, copy.extension(), window.getFirst().picture().size(), rate)) {
      for (int at = 0; at < window.size(); at++) {
        while (window.size() <= at + Carrying.REACH && shots.hasNext()) {
          window.add(shots.next());
        }
        Shot shot = window.get(at);
        Masking masking =
            shot.masking()
                .with(Carrying.to(at, Lists.transform(window, it -> it.masking().regions())));
        Picture masked = masking.apply(shot.picture());
        writer.add(masked, shot.seconds());
        Path shown =
            shot.index() % framesPerPreview == 0 ? preview(copy, shot.index(), masked) : null;
        records.write(record(copy, shot.index(), shown, masked, masking).line());
        if (at == Carrying.REACH) {
          window.removeFirst();
          at--;
        }
        meter.advance(1);
      }
      writer.finish();
    }
  }

  private Shot inspected(Shot shot, Cache found) {
    byte[] json =
        found.get(
            List.of(shot.picture().hash(), gate.finders(), zones).toString(),
            () ->
                AuditRecord.JSON.writeValueAsBytes(
                    gate.inspect(shot.picture(), zones, Masking.NONE)));
    Masking masking = AuditRecord.JSON.readValue(json, Masking.class);
    return new Shot(shot.index(), shot.seconds(), shot.picture(), masking);
  }

  private Path preview(Copy copy, int frame, Picture masked) {
    Path file = ledger.preview(copy, frame);
    AtomicFiles.write(file, PictureFiles.jpeg(masked, PREVIEW_QUALITY));
    return file;
  }

  private AuditRecord record(
      Copy copy, @Nullable Integer frame, @Nullable Path shown, Picture masked, Masking masking) {
    String link = shown == null ? null : AuditRecord.link(auditFolder, shown);
    return new AuditRecord(copy.name(), frame, link, masked.width(), masked.height(), masking);
  }
}

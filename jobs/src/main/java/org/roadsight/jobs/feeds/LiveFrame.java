package org.roadsight.jobs.feeds;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.Masking;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Sketch;

/**
 * One picture from a live camera, kept compressed. Any thread may use it.
 *
 * <p>The gate runs once, when somebody first takes the pixels, and the original is then dropped.
 * Only new zones make it run again.
 */
public final class LiveFrame {
  /** Under a larger one, a crash would pass for fog or for a clear road. */
  private static final double LARGEST_MASK = 0.5;

  private final String camera;
  private final long sequence;
  private final Instant time;
  private final Size size;
  private final Sketch sketch;
  private final Gate gate;

  private volatile List<Zone> zones;
  private volatile @Nullable String refusal;
  private byte[] file;

  /** The zones with which the file has passed the gate. Null while it is the original. */
  private @Nullable List<Zone> passedWith;

  LiveFrame(Camera camera, long sequence, Instant time, Arrival arrival, Gate gate) {
    this.camera = camera.id();
    this.zones = camera.zones();
    this.sequence = sequence;
    this.time = time;
    this.size = arrival.size();
    this.sketch = arrival.sketch();
    this.file = arrival.file();
    this.gate = gate;
  }

  public String camera() {
    return camera;
  }

  /** Counts the camera's pictures from 1. One that only comes again is not counted. */
  public long sequence() {
    return sequence;
  }

  /** When it came. */
  public Instant time() {
    return time;
  }

  public Size size() {
    return size;
  }

  /** Those that its pixels are given out with from now on. */
  public List<Zone> zones() {
    return zones;
  }

  /** For telling change, at no cost. It is too coarse to show a face, and its zones are masked. */
  public Sketch sketch() {
    return sketch;
  }

  /** The pixels of {@link #jpeg}. Each call decodes them anew. */
  public Optional<Picture> picture() {
    return jpeg().map(file -> PictureFiles.readOriginal(camera, file).picture());
  }

  /** Masked, and without metadata. Empty after a {@link #refusal}. */
  public synchronized Optional<byte[]> jpeg() {
    List<Zone> wanted = zones;
    if (refusal == null && !wanted.equals(passedWith)) {
      try {
        file = masked(PictureFiles.readOriginal(camera, file), wanted);
        passedWith = wanted;
      } catch (RuntimeException _) {
        refusal = "its picture could not be redacted";
      }
    }
    return refusal == null ? Optional.of(file.clone()) : Optional.empty();
  }

  /** What has been masked stays so. */
  void maskWith(List<Zone> newZones) {
    zones = newZones;
  }

  /** Why the gate left nothing to look at, which puts the camera offline. */
  Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  private byte[] masked(Original original, List<Zone> wanted) {
    Masking masking = gate.inspect(original.picture(), wanted, Masking.NONE);
    if (masking.regions().stream().anyMatch(it -> it.box().area() > LARGEST_MASK)) {
      refusal = "a mask hides most of its picture";
    }
    ByteBuffer jpeg = original.jpeg();
    if (jpeg == null || !masking.masksNothing()) {
      return PictureFiles.jpeg(masking.apply(original.picture()), Arrival.QUALITY);
    }
    byte[] bytes = new byte[jpeg.remaining()];
    jpeg.get(bytes);
    return bytes;
  }
}

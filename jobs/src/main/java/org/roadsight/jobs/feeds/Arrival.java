package org.roadsight.jobs.feeds;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Fault;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

/** A picture as it came, unmasked, with all that health needs to know of it. */
final class Arrival {
  /** Of the JPEGs that are made here. */
  static final double QUALITY = 0.92;

  private final byte[] file;
  private final Size size;
  private final long pixels;
  private final long road;
  private final Sketch sketch;
  private final Optional<Fault> fault;

  private Arrival(Camera camera, byte[] file, Picture picture) {
    Luma luma = Luma.of(picture);
    this.file = file;
    size = picture.size();
    pixels = checksum(picture.rgb());
    int row = 3 * picture.width();
    int margin = picture.height() / 5;
    road = checksum(picture.rgb().slice(margin * row, (picture.height() - 2 * margin) * row));
    fault = Fault.in(luma);
    sketch =
        Sketch.of(
            camera.zones(Zone.Kind.MASK).isEmpty()
                ? luma
                : Luma.of(Gate.none().redact(picture, camera.zones())));
  }

  static Arrival of(Camera camera, byte[] file) {
    return new Arrival(camera, file, PictureFiles.readOriginal(camera.id(), file).picture());
  }

  static Arrival of(Camera camera, Picture picture) {
    return new Arrival(camera, PictureFiles.jpeg(picture, QUALITY), picture);
  }

  /** 64 bits from two sums that processors have instructions for. */
  static long checksum(ByteBuffer bytes) {
    var high = new CRC32();
    var low = new CRC32C();
    high.update(bytes.duplicate());
    low.update(bytes.duplicate());
    return high.getValue() << 32 | low.getValue();
  }

  byte[] file() {
    return file;
  }

  Size size() {
    return size;
  }

  /** Their checksum. The noise of a working sensor changes it, however still the road is. */
  long pixels() {
    return pixels;
  }

  /** The same without the top and the bottom fifth, where cameras write their clock. */
  long road() {
    return road;
  }

  Sketch sketch() {
    return sketch;
  }

  Optional<Fault> fault() {
    return fault;
  }
}

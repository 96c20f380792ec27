package org.roadsight.jobs.report;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.PictureFiles;

/** The frames that the page shows, each embedded once however many cases it has. */
final class Album {
  private static final int LONGEST_SIDE = 640;
  private static final double QUALITY = 0.8;

  /** The JPEG is in base 64. */
  record Photo(String id, int width, int height, String jpeg) {}

  private final Function<String, Optional<Picture>> frames;
  private final Map<String, Photo> photos = new LinkedHashMap<>();

  Album(Function<String, Optional<Picture>> frames) {
    this.frames = frames;
  }

  /** Empty if its picture is not at hand. */
  Optional<Photo> photo(String frame) {
    String id = "frame-" + photos.size();
    return Optional.ofNullable(
        photos.computeIfAbsent(
            frame, _ -> frames.apply(frame).map(it -> embed(id, it)).orElse(null)));
  }

  List<Photo> photos() {
    return List.copyOf(photos.values());
  }

  private static Photo embed(String id, Picture picture) {
    double scale = Math.min(1, (double) LONGEST_SIDE / Math.max(picture.width(), picture.height()));
    int width = Math.max(1, (int) Math.round(scale * picture.width()));
    int height = Math.max(1, (int) Math.round(scale * picture.height()));
    byte[] jpeg = PictureFiles.jpeg(picture.resize(width, height), QUALITY);
    return new Photo(id, width, height, Base64.getEncoder().encodeToString(jpeg));
  }
}

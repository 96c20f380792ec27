package org.roadsight.app.demo;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.roadsight.app.demo.painting.Painter;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Story;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.BufferedImages;

/**
 * A live camera at a site that the demo's footage never shows. As every second chapter ends, the
 * second camera loses its focus and the fifth its connection.
 */
record DrawnCamera(int number, Story story, int chapterLength) {
  /** Above the numbers of {@link DrawnFootage}'s cameras. */
  private static final int FIRST_SITE = 1000;

  private static final int BLURRING = 2;
  private static final int SILENT = 5;
  private static final int BLUR = 12;

  static List<DrawnCamera> network(int cameras, long seed, int chapterLength) {
    return IntStream.rangeClosed(1, cameras)
        .mapToObj(
            it ->
                new DrawnCamera(it, new Story(FIRST_SITE + it, seed, chapterLength), chapterLength))
        .toList();
  }

  String id() {
    return story.site().camera();
  }

  /** What it sends of that frame's scene. */
  Optional<Picture> picture(long frame, Scene scene) {
    long left = 2L * chapterLength - frame % (2L * chapterLength);
    boolean blind = left > 1 && left < Story.ENDING - 1;
    if (blind && number == SILENT) {
      return Optional.empty();
    }
    Picture sharp = BufferedImages.toPicture(Painter.paint(scene));
    return Optional.of(
        blind && number == BLURRING
            ? sharp
                .resize(sharp.width() / BLUR, sharp.height() / BLUR)
                .resize(sharp.width(), sharp.height())
            : sharp);
  }
}

import java.util.List;
import java.util.stream.DoubleStream;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Scene;
import org.roadsight.vision.decoding.PictureFiles;

/** Times a detector on decoded frames, one at a time, from pixels to boxes. */
final class Speed {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 360;
  private static final int FRAMES = 40;
  private static final int PASSES = 5;

  private Speed() {}

  static String of(Detector detector, Lta lta) {
    List<Picture> pictures =
        lta.scenes().stream()
            .map(Scene::frame)
            .filter(frame -> frame.width() == WIDTH && frame.height() == HEIGHT)
            .limit(FRAMES)
            .map(
                frame -> PictureFiles.read(lta.workspace().frames().pictureFile(frame.pixels())))
            .toList();
    pictures.forEach(detector::detect);
    double[] rates =
        DoubleStream.generate(() -> rate(detector, pictures)).limit(PASSES).sorted().toArray();
    return "Frames a second at %d x %d: %.1f, the median of %d passes over %d frames (%.1f to %.1f)."
        .formatted(
            WIDTH, HEIGHT, rates[PASSES / 2], PASSES, pictures.size(), rates[0], rates[PASSES - 1]);
  }

  static double secondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }

  private static double rate(Detector detector, List<Picture> pictures) {
    long start = System.nanoTime();
    pictures.forEach(detector::detect);
    return pictures.size() / secondsSince(start);
  }
}

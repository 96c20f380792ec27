import static java.nio.charset.StandardCharsets.UTF_8;
import static org.roadsight.data.scene.Provenance.IMPORTED;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/**
 * Fills a workspace with random labels for as many frames and cameras as MITS has. There are no
 * pictures, since generating reads none.
 */
final class PaperSize {
  private static final int FRAMES = 170_400;
  private static final int CAMERAS = 1_100;
  private static final int FRAMES_PER_WRITE = 5_000;

  /** The frames that show each category, from MITS Table 2. */
  private static final Map<String, Integer> SHOWN =
      Map.of(
          "person", 33_724,
          "vehicle", 151_177,
          "spill", 25_687,
          "accident", 16_742,
          "firesmoke", 11_769,
          "construction", 9_267,
          "weather", 12_521,
          "jam", 8_245);

  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final Map<String, Coverage> COVERAGE =
      Maps.toMap(
          TAXONOMY.categories().stream()
              .filter(SceneClass::located)
              .flatMap(category -> category.subcategories().stream())
              .toList(),
          _ -> Coverage.COMPLETE);

  private final RandomGenerator random = new SplittableRandom(0);

  void main(String[] arguments) {
    Workspace workspace = Workspace.openOrCreate(Path.of(arguments[0]));
    String source = workspace.sources().register(workspace.folder());
    List<Zone> zones =
        List.of(
            Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1)),
            Zone.of(Zone.Kind.DIRECTION, "Airport", new Box(0.5, 0, 1, 1)));
    workspace
        .cameras()
        .put(IntStream.range(0, CAMERAS).mapToObj(it -> Camera.of("c" + it).withZones(zones)).toList());
    List<StoredFrame> frames = new ArrayList<>();
    for (int number = 1; number <= FRAMES; number++) {
      frames.add(new StoredFrame(scene(source, number), "", 0));
      if (frames.size() == FRAMES_PER_WRITE || number == FRAMES) {
        workspace.frames().put(frames);
        frames.clear();
      }
    }
  }

  private Scene scene(String source, int number) {
    String hash = Hashing.sha256().hashString("" + number, UTF_8).toString();
    int camera = number % CAMERAS;
    var time = LocalDateTime.of(2026, 1, 1, 0, 0).plusMinutes(number);
    List<Label> labels = new ArrayList<>();
    labels.add(new Label.Road(camera % 7 == 0 ? RoadType.OTHER : RoadType.HIGHWAY, IMPORTED));
    labels.add(
        new Label.Period(random.nextInt(4) == 0 ? TimePeriod.NIGHT : TimePeriod.DAY, IMPORTED));
    TAXONOMY.categories().forEach(category -> label(category, labels));
    var frame =
        new Frame(
            hash.substring(0, 16), hash, source, number + ".jpg", "c" + camera, time, 1920, 1080, null);
    return new Scene(frame, labels, COVERAGE);
  }

  private void label(SceneClass category, List<Label> labels) {
    boolean shown = random.nextInt(FRAMES) < SHOWN.get(category.name());
    List<String> kinds = category.subcategories();
    if (!category.located()) {
      String kind = kinds.get(random.nextInt(kinds.size()));
      kinds.forEach(it -> labels.add(new Label.Tag(it, shown && it.equals(kind), IMPORTED)));
    } else if (shown) {
      int most = category.name().equals("vehicle") ? 16 : 3;
      for (int left = 1 + random.nextInt(most); left > 0; left--) {
        // The first kinds, such as cars, are the commonest.
        String kind = kinds.get(random.nextInt(1 + random.nextInt(kinds.size())));
        double x = random.nextDouble(0.8);
        double y = random.nextDouble(0.8);
        double size = random.nextDouble(0.02, 0.2);
        labels.add(new Label.Boxed(kind, new Box(x, y, x + size, y + size), IMPORTED));
      }
    }
  }
}

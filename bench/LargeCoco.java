import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UprightSize;

/** Makes a COCO set of random polygons in a folder, unless it is there, and times reading it. */
public class LargeCoco {
  private static final int BOXES_PER_PICTURE = 7;
  private static final int POLYGON_NUMBERS = 56;

  static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    Path json = folder.resolve("instances.json");
    if (!Files.exists(json)) {
      make(json, Integer.parseInt(args[1]));
    }
    long start = System.nanoTime();
    var lexicon = new Lexicon(Taxonomy.standard(), Map.of());
    LabelSet set = LabelSet.read(Listing.of(folder, _ -> false), lexicon, UprightSize::of);
    System.out.printf(
        Locale.ROOT,
        "%,d MB, %,d pictures, %,d boxes: %.1f s in a heap of %,d MB%n",
        Files.size(json) / 1_000_000,
        set.entries().size(),
        set.entries().stream().mapToInt(it -> it.boxes().size()).sum(),
        (System.nanoTime() - start) / 1e9,
        Runtime.getRuntime().maxMemory() >> 20);
  }

  private static void make(Path json, int pictures) throws Exception {
    Path images = Files.createDirectories(json.resolveSibling("images"));
    byte[] jpeg = PictureFiles.jpeg(new Picture(320, 240, new byte[3 * 320 * 240]), 0.5);
    var random = new Random(1);
    try (var out = Files.newBufferedWriter(json)) {
      out.write("{\"images\": [");
      for (int id = 0; id < pictures; id++) {
        Files.write(images.resolve(id + ".jpg"), jpeg);
        out.write(id == 0 ? "" : ",");
        out.write("{\"id\": " + id + ", \"file_name\": \"" + id + ".jpg\",");
        out.write(" \"width\": 320, \"height\": 240}");
      }
      out.write("], \"annotations\": [");
      for (int id = 0; id < pictures * BOXES_PER_PICTURE; id++) {
        out.write(id == 0 ? "" : ",");
        out.write("{\"segmentation\": [[" + numbers(random, POLYGON_NUMBERS) + "]],");
        out.write(" \"image_id\": " + id % pictures + ", \"bbox\": [" + numbers(random, 4) + "],");
        out.write(" \"iscrowd\": 0, \"category_id\": 1, \"id\": " + id + "}");
      }
      out.write("], \"categories\": [{\"id\": 1, \"name\": \"car\"}]}");
    }
  }

  private static String numbers(Random random, int count) {
    var text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(i == 0 ? "" : ", ").append(random.nextInt(100, 120));
      text.append('.').append(random.nextInt(10, 100));
    }
    return text.toString();
  }
}

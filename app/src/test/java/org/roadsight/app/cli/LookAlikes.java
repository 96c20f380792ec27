package org.roadsight.app.cli;

import com.google.common.io.MoreFiles;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import tools.jackson.databind.json.JsonMapper;

/**
 * Small invented downloads in the benchmarks' layouts. Their pictures are plain grey, which an
 * import of footage would set aside as blank.
 */
final class LookAlikes {
  static final String NO_RISK = "There are no obvious risks in these images.";

  private final Path root;
  private int pictures;

  LookAlikes(Path root) {
    this.root = root;
  }

  /** Six questions and a caption on each picture. Names recur among its scenes. */
  Path mits(String shard, int perScene) throws IOException {
    for (String scene : List.of("accident", "weather/rain_day")) {
      for (int name = 0; name < perScene; name++) {
        String image = "v1.0_" + shard + "_1/" + scene + "/images/" + name + ".jpg";
        picture("mits/images/" + image);
        String folder =
            scene.contains("/")
                ? scene.replace("/", "/integratedinput_")
                : scene + "/integratedinput";
        json(
            "mits/vqas/integratedinput_v1.0_" + shard + "_1/" + folder + "/" + name + ".json",
            Map.of(
                "id", image,
                "image", image,
                "basecaption", turns("Describe the picture.", "A road."),
                "foregroundqa",
                    turns(
                        "Is there a truck?", "There is 1 truck in the image.",
                        "How many cars are there?", "There are " + (name + 2) + " cars.",
                        "Where is the truck?", "It is here: {'truck': [(0.10, 0.20, 0.50, 0.60)]}",
                        "Where is the accident?", "In the left lane."),
                "backgroundqa",
                    turns(
                        "What is the weather?",
                        "It is dull.",
                        "Why is traffic slow?",
                        "A lane is closed.")));
      }
    }
    return root.resolve("mits");
  }

  /** Gives every record of such a download a second caption. */
  Path withOptimizedCaptions(Path mits) {
    for (Path file : MoreFiles.fileTraverser().breadthFirst(mits.resolve("vqas"))) {
      if (Files.isRegularFile(file)) {
        JsonMapper json = JsonMapper.shared();
        var turns = turns("Describe the picture.", "A truck and cars on a dull road.");
        json.writeValue(file, json.readTree(file).asObject().putPOJO("optimizedcaption", turns));
      }
    }
    return mits;
  }

  /** Cameras 1 to 4 train and 4 to 6 test. One training triple shows a test picture. */
  Path ltd() throws IOException {
    for (int camera = 1; camera <= 6; camera++) {
      picture("ltd/data/traffic_images/100" + camera + "/20250101_080000.jpg");
    }
    String alone = " Respond only with the associated camera ID.";
    String boxes = "There is a motorcycle [154, 84, 308, 168].";
    json(
        "ltd/TRAIN_3_image_risk_id.json",
        List.of(triple("0001", alone, "1002", 1, 2, 3), triple("0002", alone, NO_RISK, 2, 3, 4)));
    json(
        "ltd/TRAIN_single_resized.json",
        List.of(conversation("0001", onCluster(1), "Give the motorcycle's box.", boxes)));
    json("ltd/TEST_3_image_risk_id.json", List.of(triple("0001", alone, "1005", 4, 5, 6)));
    json(
        "ltd/TEST_3_image_risk_id_analysis.json",
        List.of(triple("0001", "", "Camera 1005 shows a queue.", 4, 5, 6)));
    json(
        "ltd/TEST_single.json",
        List.of(conversation("0001", onCluster(5), "Give the motorcycle's box.", boxes)));
    return root.resolve("ltd");
  }

  Path lingoQa() throws IOException {
    for (String clip : List.of("a".repeat(32), "b".repeat(32))) {
      for (int frame = 0; frame < 5; frame++) {
        picture("lingoqa/images/val/" + clip + "/" + frame + ".jpg");
      }
    }
    Files.copy(Path.of("../fixtures/lingoqa-val.parquet"), root.resolve("lingoqa/val.parquet"));
    return root.resolve("lingoqa");
  }

  /** One picture a side, both of one name, each with a region. */
  Path codaLm() throws IOException {
    var region =
        Map.of(
            "description and explanation",
            "A cone.",
            "box",
            List.of(10, 20, 30, 15),
            "category_name",
            "traffic_cone");
    var record =
        Map.of(
            "general_perception", Map.of("description and explanation", "Cones close a lane."),
            "region_perception", Map.of("1", region),
            "driving_suggestion", "Slow down.");
    picture("coda/val/images/0001.jpg");
    picture("coda/test/images/0001.jpg");
    json("coda/CODA-LM/Train/val_0001.json", record);
    json("coda/CODA-LM/Test/test_0001.json", record);
    return root.resolve("coda");
  }

  /** Its pictures are apart from it, in nuscenes. */
  Path omniDrive() throws IOException {
    for (String side : List.of("train", "val")) {
      String picture = "samples/CAM_FRONT/drive-" + side + "__CAM_FRONT__1.jpg";
      picture("nuscenes/" + picture);
      for (String task : List.of("action", "perception")) {
        json(
            "omnidrive/" + task + "_" + side + ".json",
            List.of(conversation("1", "/mnt/" + picture, "Which " + task + "?", "This one.")));
      }
    }
    return root.resolve("omnidrive");
  }

  private static Map<String, ?> triple(String id, String request, String answer, int... cameras) {
    String question =
        "<image><image><image>\nThese show cameras with the following IDs: 100%d, 100%d, 100%d. Which have risks?%s"
            .formatted(cameras[0], cameras[1], cameras[2], request);
    return conversation(
        id,
        List.of(onCluster(cameras[0]), onCluster(cameras[1]), onCluster(cameras[2])),
        question,
        answer);
  }

  private static String onCluster(int camera) {
    return "/scratch/LTA/traffic_images/100" + camera + "/20250101_080000.jpg";
  }

  private static Map<String, ?> conversation(
      String id, Object image, String question, String answer) {
    return Map.of("question_id", id, "image", image, "conversations", turns(question, answer));
  }

  private static List<Map<String, String>> turns(String... texts) {
    List<Map<String, String>> turns = new ArrayList<>();
    for (String text : texts) {
      turns.add(Map.of("from", turns.size() % 2 == 0 ? "human" : "gpt", "value", text));
    }
    return turns;
  }

  private void json(String path, Object value) throws IOException {
    JsonMapper.shared().writeValue(place(path), value);
  }

  private void picture(String path) throws IOException {
    var image = new BufferedImage(96, 54, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    int grey = 40 + 4 * pictures++;
    pen.setColor(new Color(grey, grey, grey));
    pen.fillRect(0, 0, 96, 54);
    ImageIO.write(image, "jpg", place(path).toFile());
  }

  private Path place(String path) throws IOException {
    Path file = root.resolve(path);
    MoreFiles.createParentDirectories(file);
    return file;
  }
}

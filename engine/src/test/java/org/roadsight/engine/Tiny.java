package org.roadsight.engine;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.layers.History;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.loading.Features;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tree.Token;
import org.roadsight.engine.tree.TokenTree;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The tiny SmolVLM of fixtures/, and what transformers computed with it. */
public final class Tiny {
  public static final Path FOLDER = Path.of("../fixtures/tiny-smolvlm");
  public static final Path FAMILIES = Path.of("../fixtures/tiny-families");
  public static final AdapterFolder ADAPTER = new AdapterFolder(FOLDER.resolve("adapter"));
  public static final JsonNode EXPECTED =
      JsonMapper.shared().readTree(FOLDER.resolve("expected.json"));
  public static final Path RESNET = Path.of("../fixtures/tiny-resnet/model.safetensors");
  public static final int TILE_PIXELS = 32 * 32;

  private Tiny() {}

  public static Backend backend(Precision precision) {
    boolean onGpu = "cuda".equals(System.getenv("ROADSIGHT_TEST_DEVICE"));
    assumeFalse(onGpu && precision == Precision.INT8, "int8 runs only on a CPU");
    return new Backend(onGpu ? Device.CUDA : Device.CPU, precision, 1);
  }

  public static BaseModel open() {
    return open(Precision.FP32, new PixelBudget(0, TILE_PIXELS), Cache.NONE);
  }

  public static BaseModel open(Precision precision, PixelBudget budget, Cache cache) {
    return new BaseModel(new Checkpoint(FOLDER), () -> backend(precision), budget, cache);
  }

  public static float[] expected(String tensor) {
    return read(FOLDER.resolve("expected.safetensors"), tensor);
  }

  public static float[] read(Path file, String tensor) {
    return Scope.value(() -> new Safetensors(file).read(tensor, backend(Precision.FP32)).floats());
  }

  /** What the model predicts after the prompt. */
  public static float[] logits(BaseModel model, Prefix prefix, List<String> turns) {
    TokenTree tree = new TokenTree();
    Token last = tree.add(model.prompt(prefix, turns, 1));
    try (Memory memory = new Memory()) {
      var parameters = Parameters.forAnswering(model.weights(), null, model.backend(), memory);
      return Scope.value(
          () -> {
            var pictures =
                Features.project(
                    model.vision().features(prefix),
                    model.family().projector(parameters),
                    model.backend());
            return model
                .family()
                .decoder(parameters)
                .logits(List.of(tree.tokens()), pictures, new History(), List.of(last))
                .floats();
          });
    }
  }

  /** The length of the difference, as a share of that of what is expected. */
  public static double relativeError(float[] actual, float[] expected) {
    double difference = 0;
    double length = 0;
    for (int i = 0; i < expected.length; i++) {
      difference += Math.pow(actual[i] - expected[i], 2);
      length += Math.pow(expected[i], 2);
    }
    return Math.sqrt(difference / length);
  }

  /** The picture of one of the recorded tilings. */
  public static Picture picture(int index) {
    JsonNode tiling = EXPECTED.get("tilings").get(index);
    return picture(tiling.get("width").asInt(), tiling.get("height").asInt());
  }

  /** The pattern that the scripts in fixtures/ draw. */
  public static Picture picture(int width, int height) {
    byte[] rgb = new byte[3 * width * height];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) ((long) i * i / 7);
    }
    return new Picture(width, height, rgb);
  }

  public static List<Part> pictureAsPrefix(int index) {
    return List.of(new Part.Image(picture(index)));
  }

  public static List<Part> prefix(JsonNode conversation) {
    return conversation
        .get("prefix")
        .valueStream()
        .<Part>map(
            part ->
                part.isInt()
                    ? new Part.Image(picture(part.asInt()))
                    : new Part.Text(part.asString()))
        .toList();
  }

  public static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asString).toList();
  }

  /** One field of each recorded exchange: its question, answer, or the adapter's answer. */
  public static List<String> exchanges(String field) {
    return EXPECTED.get("exchanges").findValuesAsString(field);
  }
}

package org.roadsight.engine.models.llava;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Settings;
import org.roadsight.engine.checkpoint.Tokenizer;
import org.roadsight.engine.layers.Layer;
import org.roadsight.engine.layers.Llama;
import org.roadsight.engine.layers.Mlp;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Message;
import org.roadsight.engine.models.Tiling;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.engine.tree.Prompt;

/** The names of LLaVA's parts, and how a prompt finds the features of its pictures. */
public final class Llava implements Family {
  private static final String PROJECTOR = "model.multi_modal_projector.linear_";

  private final Settings config;
  private final Settings preprocessor;
  private final Tokenizer tokenizer;
  private final ChatFormat format;
  private final Framing framing;
  private final int tokensPerTile;
  private final Llama language;
  private final int pictureId;
  private final int startId;
  private final int endId;

  public Llava(Checkpoint checkpoint, Tokenizer tokenizer) {
    config = checkpoint.config();
    preprocessor = checkpoint.preprocessor();
    this.tokenizer = tokenizer;
    Settings vision = config.section("vision_config");
    Settings text = config.section("text_config");
    String encoder = vision.text("model_type", "clip_vision_model");
    String decoder = text.text("model_type", "llama");
    // Yi and Llama 3 are of type llama too, but have other tokens and chat formats.
    if (!encoder.equals("clip_vision_model")
        || !decoder.matches("llama|mistral")
        || !tokenizer.has("<s>")) {
      throw checkpoint.unsupported("a LLaVA that is not CLIP on Vicuna or Mistral");
    }
    config.requireAbsentOr("vision_feature_select_strategy", "default");
    config.requireAbsentOr("projector_hidden_act", "gelu");
    format = decoder.equals("mistral") ? ChatFormat.MISTRAL : ChatFormat.VICUNA;
    int side = vision.integer("image_size");
    int across = side / vision.integer("patch_size");
    tokensPerTile = across * across;
    framing =
        config.text("model_type").equals("llava_next")
            ? AnyRes.of(config, side, across)
            : Square.of(preprocessor, side, tokensPerTile);
    language = new Llama(text, "model.language_model");
    pictureId = tokenizer.id(Framing.PICTURE_TOKEN);
    startId = tokenizer.id("<s>");
    endId = tokenizer.id(ChatFormat.END);
  }

  @Override
  public Profile profile() {
    return framing.profile();
  }

  @Override
  public String currentName(String stored) {
    return stored
        .replaceFirst("^language_model\\.lm_head", Llama.HEAD)
        .replaceFirst("^(?=language_model|vision_tower|multi_modal|image_newline)", "model.")
        .replace("language_model.model.", "language_model.")
        .replace("vision_tower.vision_model.", "vision_tower.");
  }

  @Override
  public Tiling tile(Picture picture, PixelBudget budget) {
    return framing.tile(picture, budget);
  }

  @Override
  public Map<String, Object> processorSettings(PixelBudget budget) {
    return framing.processorSettings(budget);
  }

  @Override
  public Prompt prompt(List<Message> messages) {
    var rows = ImmutableIntArray.builder();
    int earlier = framing instanceof Square ? 0 : 1;
    for (Tiling picture : messages.stream().flatMap(Message::pictures).toList()) {
      for (int row : picture.order().toArray()) {
        rows.add(row == Framing.NEWLINE ? 0 : earlier + row);
      }
      earlier += picture.tiles().size() * tokensPerTile;
    }
    int[] ids = Ints.concat(new int[] {startId}, tokenizer.encode(format.render(messages)));
    return Prompt.inLine(ids, pictureId, rows.build()::get);
  }

  /** The tokenizer itself puts a space before it. */
  @Override
  public int[] answer(String text) {
    return tokenizer.encode(tokenizer.quote(text));
  }

  @Override
  public int endOfAnswer() {
    return endId;
  }

  @Override
  public VisionEncoder visionEncoder(Parameters parameters) {
    return new ClipVision(config, preprocessor, parameters);
  }

  /** LLaVA-1.6's newline is the first row, before those of the tiles. */
  @Override
  public Projector projector(Parameters parameters) {
    Layer mlp =
        Mlp.plain(parameters.activated(PROJECTOR + 1, "gelu"), parameters.linear(PROJECTOR + 2));
    if (framing instanceof Square) {
      return features -> List.of(mlp.forward(features));
    }
    Tensor newline = parameters.vector("model.image_newline");
    return features ->
        List.of(Tensor.concat(List.of(newline.reshape(1, -1), mlp.forward(features).toFloat()), 0));
  }

  @Override
  public Llama language() {
    return language;
  }

  @Override
  public Pattern adaptedModules() {
    return language.adaptedWith(PROJECTOR + "\\d");
  }
}

package org.roadsight.engine.models.smolvlm;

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
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Message;
import org.roadsight.engine.models.Tiling;
import org.roadsight.engine.tree.Prompt;

/** SmolVLM's chat format and the names of its parts. */
public final class SmolVlm implements Family {
  private static final String END = "<end_of_utterance>";
  private static final String PROJECTOR = "model.connector.modality_projection.proj";

  /** Where an export, which lowers the longest edge for transformers, keeps the model's own. */
  private static final String PRETRAINED_EDGE = "pretrained_longest_edge";

  private final Settings config;
  private final Settings preprocessor;
  private final Tokenizer tokenizer;
  private final Tiler tiler;
  private final Llama language;
  private final int pictureId;
  private final int endId;

  public SmolVlm(Checkpoint checkpoint, Tokenizer tokenizer) {
    this.config = checkpoint.config();
    this.preprocessor = checkpoint.preprocessor();
    this.tokenizer = tokenizer;
    Settings vision = config.section("vision_config");
    int tileSize = vision.integer("image_size");
    int tokensAcross = tileSize / vision.integer("patch_size") / config.integer("scale_factor");
    int maxTilesAcross =
        preprocessor.integer(PRETRAINED_EDGE, preprocessor.section("size").integer("longest_edge"))
            / tileSize;
    tiler = new Tiler(tileSize, maxTilesAcross, tokensAcross * tokensAcross);
    language = new Llama(config.section("text_config"), "model.text_model");
    pictureId = tokenizer.id(Tiler.PICTURE_TOKEN);
    endId = tokenizer.id(END);
  }

  @Override
  public Profile profile() {
    return Profile.PERCENT;
  }

  @Override
  public Tiling tile(Picture picture, PixelBudget budget) {
    return tiler.tile(picture, budget);
  }

  /** transformers takes one edge for all pictures, so it gets that of a full HD frame. */
  @Override
  public Map<String, Object> processorSettings(PixelBudget budget) {
    int across = tiler.tilesAcross(new Picture(1920, 1080, new byte[3 * 1920 * 1080]), budget);
    return Map.of(
        "size",
        Map.of("longest_edge", across * tiler.tileSize()),
        PRETRAINED_EDGE,
        tiler.maxTilesAcross() * tiler.tileSize());
  }

  @Override
  public Prompt prompt(List<Message> messages) {
    var text = new StringBuilder("<|im_start|>");
    for (Message message : messages) {
      text.append(
          switch (message.speaker()) {
            case SYSTEM -> "System:";
            case USER -> "User:";
            case ASSISTANT -> "Assistant:";
          });
      boolean pictureFirst = message.pieces().stream().limit(1).anyMatch(Tiling.class::isInstance);
      text.append(pictureFirst ? "" : " ").append(message.text()).append(END + "\n");
    }
    return Prompt.inLine(tokenizer.encode(text + "Assistant:"), pictureId, row -> row);
  }

  @Override
  public int[] answer(String text) {
    return tokenizer.encode(" " + tokenizer.quote(text));
  }

  @Override
  public int endOfAnswer() {
    return endId;
  }

  @Override
  public VisionEncoder visionEncoder(Parameters parameters) {
    return new Siglip(config, preprocessor, parameters);
  }

  @Override
  public Projector projector(Parameters parameters) {
    Layer projection = parameters.linear(PROJECTOR);
    return features -> List.of(projection.forward(features));
  }

  @Override
  public Llama language() {
    return language;
  }

  @Override
  public Pattern adaptedModules() {
    return language.adaptedWith(PROJECTOR);
  }
}

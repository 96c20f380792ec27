package org.roadsight.engine.models.qwen;

import static org.roadsight.engine.models.qwen.Generation.QWEN_3;

import com.google.common.primitives.ImmutableIntArray;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Filter;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Settings;
import org.roadsight.engine.checkpoint.Tokenizer;
import org.roadsight.engine.layers.Llama;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Message;
import org.roadsight.engine.models.Tiling;
import org.roadsight.engine.tree.Prompt;

/** Qwen's chat format and the names of its parts. */
public final class Qwen implements Family {
  private static final String PICTURE = "<|image_pad|>";
  private static final String START = "<|im_start|>";
  private static final String END = "<|im_end|>";

  /** Only its chat template tells a Thinking model, whose reasoning would pass for the answer. */
  private static final Pattern OPENS_THOUGHTS = Pattern.compile("assistant(\\\\+n|\n)<think>");

  private final Generation generation;
  private final Tokenizer tokenizer;
  private final Settings preprocessor;
  private final Tower tower;
  private final Llama language;
  private final int pictureId;
  private final int endId;
  private final int endOfTextId;

  public Qwen(Generation generation, Checkpoint checkpoint, Tokenizer tokenizer) {
    if (OPENS_THOUGHTS.matcher(checkpoint.templates()).find()) {
      throw checkpoint.unsupported("a model that reasons before it answers");
    }
    this.generation = generation;
    this.tokenizer = tokenizer;
    preprocessor = checkpoint.preprocessor();
    Settings config = checkpoint.config();
    tower = new Tower(generation, config.section("vision_config"));
    Settings text = config.sectionOrSelf("text_config");
    int[] sections = Llama.rope(text).integers("mrope_section");
    language =
        new Llama(
            text,
            "model.language_model",
            generation == QWEN_3 ? Mrope.interleaved(sections) : Mrope.inSections(sections));
    pictureId = tokenizer.id(PICTURE);
    endId = tokenizer.id(END);
    endOfTextId = tokenizer.id("<|endoftext|>");
  }

  @Override
  public Profile profile() {
    return switch (generation) {
      case QWEN_2 -> Profile.QWEN2_VL;
      case QWEN_2_5 -> Profile.QWEN2_5_VL;
      case QWEN_3 -> Profile.QWEN3_VL;
    };
  }

  @Override
  public String currentName(String stored) {
    return stored
        .replaceFirst("^model\\.(?!language_model\\.|visual\\.)", "model.language_model.")
        .replaceFirst("^visual\\.", Tower.NAME);
  }

  @Override
  public Tiling tile(Picture picture, PixelBudget budget) {
    Size size = budget.smartResize(picture.size(), tower.cell());
    Picture tile = picture.resize(size.width(), size.height(), Filter.BICUBIC);
    Size cells = cells(tile);
    return new Tiling(
        List.of(tile),
        "<|vision_start|>" + PICTURE.repeat(cells.width() * cells.height()) + "<|vision_end|>");
  }

  @Override
  public Map<String, Object> processorSettings(PixelBudget budget) {
    int least = budget.least(tower.cell());
    return Map.of(
        "min_pixels", least,
        "max_pixels", budget.max(),
        "size", Map.of("shortest_edge", least, "longest_edge", budget.max()));
  }

  @Override
  public Prompt prompt(List<Message> messages) {
    var text = new StringBuilder();
    if (generation != QWEN_3 && messages.getFirst().speaker() != Speaker.SYSTEM) {
      text.append(START + "system\nYou are a helpful assistant." + END + "\n");
    }
    for (Message message : messages) {
      String role = message.speaker().name().toLowerCase(Locale.ROOT);
      text.append(START + role + "\n" + message.text() + END + "\n");
    }
    var ids = ImmutableIntArray.copyOf(tokenizer.encode(text + START + "assistant\n"));
    List<Size> grids =
        messages.stream()
            .flatMap(Message::pictures)
            .map(picture -> cells(picture.tiles().getFirst()))
            .toList();
    return new Prompt(ids, Mrope.positions(ids, pictureId, grids), pictureId, row -> row);
  }

  @Override
  public int[] answer(String text) {
    return tokenizer.encode(tokenizer.quote(text));
  }

  @Override
  public int endOfAnswer() {
    return endId;
  }

  @Override
  public boolean endsAnswer(int id) {
    return id == endId || id == endOfTextId;
  }

  @Override
  public VisionEncoder visionEncoder(Parameters parameters) {
    return new QwenVision(tower, preprocessor, parameters);
  }

  @Override
  public Projector projector(Parameters parameters) {
    return tower.mergers(parameters);
  }

  @Override
  public Llama language() {
    return language;
  }

  @Override
  public Pattern adaptedModules() {
    return language.adaptedWith(
        Tower.NAME + "(merger|deepstack_merger_list\\.\\d+)\\.(mlp\\.[02]|linear_fc\\d)");
  }

  private Size cells(Picture tile) {
    return new Size(tile.width() / tower.cell(), tile.height() / tower.cell());
  }
}

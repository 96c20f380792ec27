package org.roadsight.jobs.handover;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.TrainingRun;
import tools.jackson.databind.json.JsonMapper;

/**
 * The README of an exported model: how to load it, and the prompt that it expects.
 *
 * @param config settings of the base model that must change with the processor's
 */
record ModelCard(Model model, Profile profile, Map<String, Object> config, boolean merged) {
  private static final Size FRAME = new Size(1920, 1080);

  String text() {
    PixelBudget pixels = model.settings().pixels();
    Coordinates boxes = profile.on(FRAME, pixels);
    Optional<String> findings = model.grounding().map(it -> it.example(boxes));
    return Form.named("card.md")
        .with("library", merged ? "transformers" : "peft")
        .with("parent", Hub.isName(base()) ? "\nbase_model: " + base() : "")
        .with("name", model.name())
        .with("kind", merged ? "A LoRA adapter merged into" : "A LoRA adapter for")
        .with("base", base())
        .with("training", model.run().map(ModelCard::training).orElse(""))
        .with("pixels", String.format(Locale.ROOT, "%,d", pixels.max()))
        .with("box_form", boxes.boxForm())
        .with("box_note", boxNote())
        .with(
            "findings",
            findings.map(it -> Form.named("findings.md").with("example", it).text()).orElse(""))
        .with("imports", merged ? "" : "from peft import PeftModel\n")
        .with("loading", loading())
        .with(
            "findings_code",
            findings
                .map(it -> "findings = %s  # your detector's\n".formatted(literal(it)))
                .orElse(""))
        .with(
            "findings_part",
            findings.isPresent() ? "{\"type\": \"text\", \"text\": findings}, " : "")
        .with("max_tokens", model.options().maxTokens())
        .text();
  }

  private String loading() {
    String load = "model = AutoModelForImageTextToText.from_pretrained(%s, dtype=\"float32\"%s)";
    if (merged) {
      return load.formatted("\".\"", "");
    }
    String changed =
        config.entrySet().stream()
            .map(it -> ", " + it.getKey() + "=" + literal(it.getValue()))
            .collect(joining());
    return load.formatted(literal(base()), changed)
        + "\nmodel = PeftModel.from_pretrained(model, \".\")";
  }

  private String boxNote() {
    return switch (profile) {
      case QWEN2_5_VL ->
          " That is a 1920x1080 frame as the processor resizes it. For another, state its own resized size.";
      case LLAVA_1_5 -> " They measure the square to which the picture is padded.";
      default -> "";
    };
  }

  private static String training(TrainingRun run) {
    return String.format(
        Locale.ROOT,
        "\nIt learnt %,d questions about %,d frames in %,d steps, by the recipe `%s` with seed %d. Of the\nanswers, %,d rest on machine labels that nobody reviewed. The base model's revision is\n`%s`.\n",
        run.plan().questions(),
        run.plan().frames(),
        run.plan().steps(),
        run.order().recipe().name(),
        run.order().seed(),
        run.plan().unreviewed(),
        run.order().revision());
  }

  private String base() {
    return model.base().orElseThrow().name();
  }

  /** JSON's strings, numbers and lists are Python's too. */
  private static String literal(Object value) {
    return JsonMapper.shared().writeValueAsString(value);
  }
}

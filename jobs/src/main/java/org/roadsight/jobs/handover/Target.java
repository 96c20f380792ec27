package org.roadsight.jobs.handover;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.hub.Hub;
import org.roadsight.data.tuning.Dialogue;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.models.Models;

/**
 * The pretrained model that another tool will tune. None of its files is fetched.
 *
 * @param name a hub name, or an absolute folder
 */
record Target(String name, Kind kind) {
  enum Kind {
    QWEN_2("qwen2_vl", "qwen2-vl", Profile.QWEN2_VL, "qwen2_vl", "qwen2_vl"),
    QWEN_2_5("qwen2_5_vl", "qwen2\\.5-vl", Profile.QWEN2_5_VL, "qwen2_5_vl", "qwen2_vl"),
    QWEN_3("qwen3_vl", "qwen3-vl", Profile.QWEN3_VL, "qwen3_vl", "qwen3_vl_nothink"),
    LLAVA_1_5("llava", "llava-v?1\\.5", Profile.LLAVA_1_5, "llava1_5_hf", "llava"),
    LLAVA_1_6_VICUNA(
        "llava_next", "llava-v1\\.6-vicuna", Profile.LLAVA_1_6, "llava1_6_vicuna_hf", "llava_next"),
    LLAVA_1_6_MISTRAL(
        "llava_next mistral",
        "llava-v1\\.6-mistral",
        Profile.LLAVA_1_6,
        "llava1_6_mistral_hf",
        "llava_next_mistral");

    final String modelType;
    final String inHubName;
    final Profile profile;
    final String inSwift;
    final String inLlamaFactory;

    Kind(
        String modelType,
        String inHubName,
        Profile profile,
        String inSwift,
        String inLlamaFactory) {
      this.modelType = modelType;
      this.inHubName = inHubName;
      this.profile = profile;
      this.inSwift = inSwift;
      this.inLlamaFactory = inLlamaFactory;
    }
  }

  static Target named(String name) {
    Path folder = Path.of(name).toAbsolutePath().normalize();
    if (Files.isDirectory(folder)) {
      var config = new Checkpoint(folder).config();
      boolean mistral =
          config.sectionOrSelf("text_config").text("model_type", "").equals("mistral");
      String type = config.text("model_type") + (mistral ? " mistral" : "");
      return find(folder.toString(), kind -> kind.modelType.equals(type));
    }
    return find(name, kind -> Hub.isName(name) && name.matches("(?i).*" + kind.inHubName + ".*"));
  }

  boolean isLlava() {
    return kind.modelType.startsWith("llava");
  }

  /**
   * The first turn as roadsight would put it to this model, so that the adapter can come back.
   *
   * @param cameras those by which the pictures are introduced, or none
   * @param tag what stands for a picture in the tool's files
   */
  String opening(int pictures, List<String> cameras, String tag, String question) {
    Stream<String> introductions =
        cameras.stream().map(it -> Dialogue.quoted(Exhibit.introduction(it)));
    if (isLlava() || cameras.isEmpty()) {
      String gap = kind == Kind.LLAVA_1_6_MISTRAL ? "" : " ";
      return tag.repeat(pictures) + introductions.map(it -> it + gap).collect(joining()) + question;
    }
    return introductions.map(it -> it + tag).collect(joining()) + question;
  }

  private static Target find(String name, Predicate<Kind> fits) {
    return Stream.of(Kind.values())
        .filter(fits)
        .findFirst()
        .map(kind -> new Target(name, kind))
        .orElseThrow(
            () ->
                new RoadsightException(
                    "%s is not known as Qwen2-VL, Qwen2.5-VL, Qwen3-VL, LLaVA-1.5 or LLaVA-1.6, so its boxes cannot be written. Give --model such a model's folder, or a hub name such as Qwen/Qwen2.5-VL-7B-Instruct."
                        .formatted(Models.shown(name))));
  }
}

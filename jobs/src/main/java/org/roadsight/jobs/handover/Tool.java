package org.roadsight.jobs.handover;

import java.nio.file.Path;
import org.roadsight.data.scene.Side;
import org.roadsight.data.tuning.Dialogue;
import org.roadsight.data.tuning.LlamaFactory;
import org.roadsight.data.tuning.Llava;
import org.roadsight.data.tuning.MsSwift;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A trainer for which a dataset can be written. */
public enum Tool {
  MS_SWIFT("ms-swift"),
  LLAMA_FACTORY("llama-factory"),
  LLAVA("llava");

  final String key;

  Tool(String key) {
    this.key = key;
  }

  String usualModel() {
    return this == LLAVA ? "liuhaotian/llava-v1.5-7b" : "Qwen/Qwen2.5-VL-7B-Instruct";
  }

  /** LLaVA's own trainer fails on a row of several pictures, so those have a file of their own. */
  String file(Side side, int pictures) {
    return side.key()
        + (this != LLAVA ? ".jsonl" : pictures == 1 ? ".json" : "-several-pictures.json");
  }

  /** LLaVA's models have a new line after a picture, which ms-swift adds by itself. */
  String tag(Target target) {
    return Dialogue.PICTURE + (target.isLlava() && this != MS_SWIFT ? "\n" : "");
  }

  SequenceWriter open(Path file) {
    return this == LLAVA
        ? JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValuesAsArray(file)
        : JsonMapper.shared().writer().withRootValueSeparator("\n").writeValues(file);
  }

  ObjectNode row(String id, Dialogue dialogue) {
    return switch (this) {
      case MS_SWIFT -> MsSwift.write(dialogue);
      case LLAMA_FACTORY -> LlamaFactory.write(dialogue);
      case LLAVA -> Llava.write(id, dialogue);
    };
  }
}

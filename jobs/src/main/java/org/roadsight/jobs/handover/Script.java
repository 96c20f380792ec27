package org.roadsight.jobs.handover;

import java.math.BigDecimal;
import org.roadsight.jobs.models.Regimen;
import org.roadsight.jobs.recipes.LastStage;

/**
 * The shell script that trains on an exported dataset, with the settings of a recipe's last stage.
 */
record Script(Tool tool, Target target, LastStage stage, Cutoff cutoff) {
  static final String FILE = "train.sh";

  /** LLaVA's own trainer takes no other model. */
  boolean isPossible() {
    return tool != Tool.LLAVA || target.kind() == Target.Kind.LLAVA_1_5;
  }

  String text(boolean validates) {
    Regimen training = stage.training();
    return Form.named("train.sh")
        .with("model", "'" + target.name().replace("'", "'\\''") + "'")
        .with("batch", training.batch())
        .with("command", command(validates).strip())
        .with("epochs", training.epochs())
        .with("learning_rate", plain(training.learningRate()))
        .with("warm_up", plain(training.warmUp()))
        .with("weight_decay", plain(training.weightDecay()))
        .with("max_gradient_norm", plain(training.maxGradientNorm()))
        .text();
  }

  private String command(boolean validates) {
    String validation =
        tool == Tool.MS_SWIFT
            ? " --val_dataset validation.jsonl"
            : " --eval_dataset validation --eval_strategy epoch --per_device_eval_batch_size 1";
    return Form.named(tool.key + ".sh")
        .with("validation", validates ? validation : "")
        .with(
            "template",
            tool == Tool.MS_SWIFT ? target.kind().inSwift : target.kind().inLlamaFactory)
        .with("pixels", stage.pixels().max())
        .with("tokens", cutoff.tokens())
        .with("rank", stage.training().rank())
        .with("alpha", Math.round(stage.training().alpha()))
        .text();
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}

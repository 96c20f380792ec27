package org.roadsight.jobs.eval;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.data.published.BoxScale;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.jobs.models.Model;

/** How much of a picture a paper's models saw, and how long they could answer. */
record PaperLimits(PixelBudget pixels, int tokens) {
  /** The driving benchmarks are run as UniVLT ran them. */
  static PaperLimits of(Benchmark benchmark) {
    return new PaperLimits(
        benchmark == Benchmark.MITS ? new PixelBudget(0, 1920 * 1080) : BoxScale.OF_UNIVLT, 1024);
  }

  Model on(Model model) {
    return model.limitedTo(pixels, tokens);
  }

  /** A limit that the user gives still holds, but is then a substitute. So are 8-bit weights. */
  List<String> substitutes(List<Model> models) {
    List<String> found = new ArrayList<>();
    if (!models.stream().map(this::on).allMatch(this::holdFor)) {
      found.add("the limits on pixels or tokens are not the paper's");
    }
    if (models.stream().anyMatch(Model::runsInEightBits)) {
      found.add("the weights are rounded to 8 bits, which --precision fp32 avoids");
    }
    return found;
  }

  private boolean holdFor(Model model) {
    return model.settings().pixels().equals(pixels) && model.options().maxTokens() == tokens;
  }
}

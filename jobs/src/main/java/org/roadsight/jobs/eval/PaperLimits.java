package org.roadsight.jobs.eval;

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

  /** A limit that the user gives still holds, but is then a substitute. */
  List<String> substitutes(List<Model> models) {
    return models.stream()
            .map(this::on)
            .allMatch(
                it -> it.settings().pixels().equals(pixels) && it.options().maxTokens() == tokens)
        ? List.of()
        : List.of("the limits on pixels or tokens are not the paper's");
  }
}

package org.roadsight.data.judging;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * LingoQA's judge: a classifier that gives each pair of reference and answer one logit. The best
 * pair counts.
 */
public record LingoJudge(String name, String fingerprint, Supplier<Classifier> classifier)
    implements Judge {
  public static final String ORIGINAL = "wayveai/Lingo-Judge";

  /** The benchmark cuts here, so a long answer loses its end. */
  public static final int MOST_TOKENS = 128;

  private static final int BATCH = 16;

  /** The network, once it is loaded. */
  public interface Classifier extends AutoCloseable {
    double logit(String text);

    @Override
    void close();
  }

  /** By its hub name, or a folder of that name. */
  public boolean isOriginal() {
    return name.endsWith("Lingo-Judge");
  }

  @Override
  public String prompt(Hearing hearing) {
    return String.join("\n\n", inputs(hearing));
  }

  @Override
  public void hear(List<Hearing> hearings, Consumer<List<Verdict>> verdicts) {
    try (Classifier open = classifier.get()) {
      for (List<Hearing> batch : Lists.partition(hearings, BATCH)) {
        verdicts.accept(batch.stream().map(it -> verdict(it, open)).toList());
      }
    }
  }

  /** The tokenizer adds a [CLS] of its own, and the question keeps its case. */
  private static List<String> inputs(Hearing hearing) {
    return Lists.transform(
        hearing.references(),
        reference ->
            "[CLS]\nQuestion: %s\nAnswer: %s\nStudent: %s"
                .formatted(hearing.question(), plain(reference), plain(hearing.answer())));
  }

  private static String plain(String text) {
    return text.toLowerCase(Locale.ROOT).strip();
  }

  private Verdict verdict(Hearing hearing, Classifier open) {
    double logit = inputs(hearing).stream().mapToDouble(open::logit).max().orElseThrow();
    String reply = String.format(Locale.ROOT, "logit %.4f", logit);
    return new Verdict(name, hearing, prompt(hearing), reply, "", 1 / (1 + Math.exp(-logit)), "");
  }
}

package org.roadsight.data.overlap;

import java.util.Locale;

/** CIDEr runs from 0 to 10, and the others from 0 to 1. */
public enum TextMetric {
  BLEU_1("BLEU-1"),
  BLEU_2("BLEU-2"),
  BLEU_3("BLEU-3"),
  BLEU_4("BLEU-4"),
  HF_BLEU_1("BLEU-1 (Hugging Face)"),
  HF_BLEU_2("BLEU-2 (Hugging Face)"),
  HF_BLEU_3("BLEU-3 (Hugging Face)"),
  HF_BLEU_4("BLEU-4 (Hugging Face)"),
  ROUGE_L("ROUGE-L"),
  CIDER("CIDEr"),
  METEOR("METEOR");

  private final String title;

  TextMetric(String title) {
    this.title = title;
  }

  /** The name in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for people, which says so if METEOR was computed without its tables. */
  public String title(Meteor meteor) {
    return this == METEOR && meteor.tables() == null ? "METEOR (exact and stem only)" : title;
  }
}

package org.roadsight.data.samples;

import java.util.Arrays;
import java.util.Optional;

/** The published datasets whose layouts, scorers and prediction files are known. */
public enum Benchmark {
  MITS("mits", "MITS"),
  LTD("ltd", "LTD"),
  LINGOQA("lingoqa", "LingoQA"),
  CODA_LM("coda-lm", "CODA-LM"),
  OMNIDRIVE("omnidrive", "OmniDrive");

  private final String key;
  private final String title;

  Benchmark(String key, String title) {
    this.key = key;
    this.title = title;
  }

  public static Optional<Benchmark> find(String key) {
    return Arrays.stream(values()).filter(it -> it.key.equals(key)).findFirst();
  }

  /** The name that users type. */
  public String key() {
    return key;
  }

  /** The name as its authors spell it. */
  public String title() {
    return title;
  }
}

package org.roadsight.jobs.background;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that can run in the background. */
public enum Stage {
  LABEL,
  GENERATE,
  TRAIN,
  EVAL;

  /** The one that usually follows. */
  public Optional<Stage> next() {
    return Stream.of(values()).dropWhile(it -> it != this).skip(1).findFirst();
  }

  /** The command's name. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}

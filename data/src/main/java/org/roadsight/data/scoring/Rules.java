package org.roadsight.data.scoring;

import java.util.Locale;

/** How answers and verdicts are read. */
public enum Rules {
  /** As a person would read them. */
  ROBUST,
  /** As the published scripts do, quirks included. */
  AUTHORS;

  public Rules other() {
    return this == ROBUST ? AUTHORS : ROBUST;
  }

  /** The name that users read and type. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}

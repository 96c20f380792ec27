package org.roadsight.app.console.kit;

/** Spells the commands that users are told to type. */
public final class Shell {
  private Shell() {}

  /** The word as it must be typed in a shell. */
  public static String quoted(String word) {
    return word.matches("[\\w./:=@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

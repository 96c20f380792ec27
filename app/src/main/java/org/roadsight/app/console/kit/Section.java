package org.roadsight.app.console.kit;

import java.util.Arrays;
import java.util.Optional;

/** The entries of the navigation. One is shown once an area has a page at its path. */
public enum Section {
  OVERVIEW("Overview", "/", "o"),
  FRAMES("Frames", "/frames", "f"),
  LABELS("Label review", "/labels", "l"),
  ANSWERS("Answer review", "/answers", "a"),
  RUNS("Runs", "/runs", "r"),
  ASK("Ask", "/ask", "q"),
  WALL("Wall", "/wall", "w");

  final String title;
  final String path;

  /** Pressed after "g". */
  final String key;

  Section(String title, String path, String key) {
    this.title = title;
    this.path = path;
    this.key = key;
  }

  /** The one that a page lies under. */
  public static Optional<Section> of(String path) {
    return Arrays.stream(values())
        .filter(it -> path.equals(it.path) || path.startsWith(it.path + "/"))
        .findFirst();
  }

  /** Whether decisions are made here, so that a visitor must have a name. */
  public boolean takesDecisions() {
    return this != OVERVIEW && this != ASK;
  }
}

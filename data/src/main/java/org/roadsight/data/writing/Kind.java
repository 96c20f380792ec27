package org.roadsight.data.writing;

import java.util.Locale;
import org.roadsight.data.samples.Task;

/** What a written item is. */
public enum Kind {
  BASE_CAPTION(Task.CAPTION),
  BACKGROUND(Task.BACKGROUND),
  REASONING(Task.REASONING),
  OPTIMIZED_CAPTION(Task.CAPTION),
  RISK(Task.RISK);

  private final Task task;

  Kind(Task task) {
    this.task = task;
  }

  public Task task() {
    return task;
  }

  public boolean isYesOrNo() {
    return this == BACKGROUND || this == REASONING;
  }

  /** The name that users read. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The template of its samples. */
  public String template() {
    return task == Task.CAPTION ? key() : "written-" + key();
  }
}

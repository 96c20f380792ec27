package org.roadsight.data.scoring;

import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Task;

/**
 * The questions behind one score. Null stands for all.
 *
 * @param withoutNone only those where there is something to count or locate
 */
public record Selection(
    @Nullable Task task,
    boolean withoutNone,
    @Nullable String category,
    @Nullable String camera,
    @Nullable String source) {
  public static final Selection ALL = new Selection(null, false, null, null, null);

  public Selection ofCategory(String name) {
    return new Selection(task, withoutNone, name, camera, source);
  }

  public Selection ofCamera(String name) {
    return new Selection(task, withoutNone, category, name, source);
  }

  public Selection ofSource(String name) {
    return new Selection(task, withoutNone, category, camera, name);
  }
}

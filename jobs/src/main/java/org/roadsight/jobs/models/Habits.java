package org.roadsight.jobs.models;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.files.RecordFile;
import org.roadsight.engine.checkpoint.AdapterFolder;

/**
 * How tuned weights expect to be asked. An export carries this beside them, in place of their run.
 *
 * @param maxTokens the longest answer, or null for each command's own
 * @param grounded whether they read a detector's findings
 */
public record Habits(ModelSettings settings, @Nullable Integer maxTokens, boolean grounded) {
  public static final String FILE = "roadsight.json";
  private static final Habits UNKNOWN = new Habits(ModelSettings.DEFAULT, null, false);

  /** Of the weights in a folder: as they were exported, or else as their run was ordered. */
  static Habits in(Path folder) {
    return file(folder)
        .read()
        .or(() -> Runs.ownerOf(new AdapterFolder(folder)).map(run -> of(run.order())))
        .orElse(UNKNOWN);
  }

  public void writeTo(Path folder) {
    file(folder).write(this);
  }

  private static Habits of(TrainingRun.Order order) {
    return new Habits(order.settings(), order.recipe().maxTokens(), order.isGrounded());
  }

  private static RecordFile<Habits> file(Path folder) {
    return new RecordFile<>(folder.resolve(FILE), Habits.class);
  }
}

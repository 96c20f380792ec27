package org.roadsight.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.jobs.importing.Keep;
import org.roadsight.jobs.status.Inventory;
import org.roadsight.jobs.status.NextStep;
import org.roadsight.jobs.status.Status;
import org.roadsight.jobs.status.Status.DatasetState;
import org.roadsight.jobs.status.Status.RunState;

/** A workspace's status as text. */
final class StatusText {
  private static final int MAX_FILES = 10;

  private StatusText() {}

  static String of(Status status) {
    Inventory inventory = status.inventory();
    List<String> parts = new ArrayList<>();
    parts.add(
        String.format(
            Locale.ROOT,
            "Frames in the workspace: %,d. Cameras: %,d.%n",
            inventory.frames(),
            inventory.cameras()));
    parts.add(table("source", "frames", inventory.sources()));
    parts.add(table("class", "boxes", inventory.boxes()));
    parts.add(table("tag", "frames", inventory.tags()));
    parts.add(labelling(status.labelling()));
    parts.add(WritingText.of(status.writing()));
    parts.add(datasets(status.datasets()));
    parts.add(runs(status.runs()));
    parts.add(setAside(status.setAside()));
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  static String nextCommand(Status status) {
    return NextStep.of(status).command();
  }

  private static String labelling(Status.Labelling labelling) {
    return labelling.rounds() + labelling.proposed() + labelling.reviewed() == 0
        ? ""
        : String.format(
            Locale.ROOT,
            "Rounds of the detector: %,d. Frames with proposals: %,d. Reviewed frames: %,d.%n",
            labelling.rounds(),
            labelling.proposed(),
            labelling.reviewed());
  }

  private static String datasets(List<DatasetState> datasets) {
    var table = new TextTable("dataset", "questions", "train", "validation", "test", "state");
    for (DatasetState dataset : datasets) {
      Summary summary = dataset.summary();
      table.row(
          dataset.name(),
          summary.questions(),
          summary.of(Side.TRAIN).questions(),
          summary.of(Side.VALIDATION).questions(),
          summary.of(Side.TEST).questions(),
          dataset.stale() ? "stale" : "current");
    }
    return datasets.isEmpty() ? "" : table.toString();
  }

  private static String runs(List<RunState> runs) {
    var table = new TextTable("run", "dataset", "steps", "state");
    for (RunState run : runs) {
      String progress = run.finished() ? "finished" : "unfinished";
      table.row(run.name(), run.dataset(), run.steps(), run.stale() ? "stale" : progress);
    }
    return runs.isEmpty() ? "" : table.toString();
  }

  private static String table(String name, String unit, Map<String, Integer> counts) {
    var table = new TextTable(name, unit);
    counts.forEach(table::row);
    return counts.isEmpty() ? "" : table.toString();
  }

  static String setAside(List<SetAside> files) {
    var text = new StringBuilder(files.isEmpty() ? "" : "Set aside:\n");
    for (SetAside file : files.subList(0, Math.min(MAX_FILES, files.size()))) {
      text.append("  %s/%s: %s\n".formatted(file.source(), file.file(), file.reason()));
    }
    if (files.size() > MAX_FILES) {
      text.append("  and %d more, which --json lists\n".formatted(files.size() - MAX_FILES));
    }
    if (files.stream().anyMatch(file -> Keep.isReversible(file.reason()))) {
      text.append("To take one back, import again with --keep FILE or --keep REASON.\n");
    }
    return text.toString();
  }
}

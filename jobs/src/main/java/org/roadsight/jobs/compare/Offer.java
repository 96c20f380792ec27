package org.roadsight.jobs.compare;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.roadsight.data.workspace.Settings;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** A model that may be asked. Only the workspace names one, never a caller. */
public record Offer(String name, Kind kind, Supplier<Model> model) {
  public enum Kind {
    TUNED,
    UNTUNED,
    ENDPOINT,
    /** Named when the server was started, and none of the others. */
    OTHER
  }

  /** Finished runs, the latest first; the models that they tuned; and named endpoints. */
  static List<Offer> in(Path workspace, Models models) {
    List<TrainingRun> runs =
        new Runs(workspace.resolve("runs"))
            .all().stream()
                .filter(TrainingRun::isFinished)
                .sorted(comparing((TrainingRun it) -> requireNonNull(it.finishedAt())).reversed())
                .toList();
    List<Offer> all = new ArrayList<>();
    for (TrainingRun run : runs) {
      all.add(new Offer(run.name(), Kind.TUNED, () -> models.resolve(run.name())));
    }
    for (TrainingRun run : runs) {
      all.add(
          new Offer(
              run.order().baseModel(),
              Kind.UNTUNED,
              () -> models.resolve(run.name()).base().orElseThrow()));
    }
    Settings.in(workspace).endpoints().keySet().stream()
        .sorted()
        .forEach(name -> all.add(new Offer(name, Kind.ENDPOINT, () -> models.resolve(name))));
    return all;
  }
}

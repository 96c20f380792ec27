package org.roadsight.jobs.importing;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.stages.Runner;

/**
 * Carries out one plan. It opens only the files that are new or changed, committing as it goes, and
 * then brings the labels of all the others up to date.
 */
final class SourceImport {
  private final Workspace workspace;
  private final SourcePlan plan;
  private final FootageOptions options;
  private final String source;
  private final Map<String, Camera> cameras;
  private final Runner runner;
  private final Gate gate;
  private final Supplier<Entrance> entrance;
  private final Ledger ledger;

  SourceImport(
      Workspace workspace,
      SourcePlan plan,
      FootageOptions options,
      Gate gate,
      Runner runner,
      CameraMatcher matcher) {
    this.workspace = workspace;
    this.plan = plan;
    this.options = options;
    this.source = workspace.sources().register(plan.origin().path());
    this.cameras = workspace.cameras().all();
    this.runner = runner;
    this.gate = gate;
    this.entrance =
        Suppliers.memoize(() -> Entrance.of(workspace, source, plan, options.keep(), gate));
    this.ledger = new Ledger(workspace, source, plan, options.keep(), matcher);
  }

  Changes run(Progress progress) {
    workspace.sources().setDrawn(source, plan.drawn());
    List<SetAside> earlier =
        workspace.sources().setAside().stream().filter(it -> it.source().equals(source)).toList();
    importPictures(progress);
    new VideoImport(workspace, source, plan, ledger, options, earlier)
        .run(
            (videos, sink) -> new VideoPass.Series(entrance.get()).run(runner, gate, videos, sink),
            this::zones,
            progress);
    if (ledger.revealed() > 0) {
      progress.note(
          "Frames whose text is now readable in a new zone to keep: %,d.", ledger.revealed());
    }
    Changes changes = new Relabelling(workspace.frames(), ledger, cameras).run(progress);

    List<SetAside> setAside = new ArrayList<>(earlier);
    setAside.removeIf(it -> plan.origin().covers(it.file()));
    ledger.setAside().forEach((file, reason) -> setAside.add(new SetAside(source, file, reason)));
    workspace.sources().replaceSetAside(source, setAside);
    requireSomethingReadable();
    return changes;
  }

  private void importPictures(Progress progress) {
    // Labelled pictures go first, so that of two copies the one without labels is the duplicate.
    List<PicturePass.Pending> pending =
        plan.pictures().stream()
            .sorted(comparing(it -> !it.isLabelled()))
            .map(this::pending)
            .filter(it -> !ledger.holdIfCurrent(it.planned(), it.stamp()))
            .toList();
    if (pending.isEmpty()) {
      return;
    }
    ledger.recallLatest();
    try (Progress.Meter meter = progress.start("Importing frames", pending.size())) {
      new PicturePass(entrance.get())
          .run(
              runner,
              gate,
              pending,
              batch -> {
                ledger.commit(batch.outcomes());
                meter.advance(batch.outcomes().size());
              });
    }
  }

  private PicturePass.Pending pending(PlannedFrame planned) {
    List<Zone> zones = zones(planned);
    Stamp stamp = Stamp.of(planned.picture(), Intake.settings(zones));
    return new PicturePass.Pending(
        planned, zones, stamp, ledger.hasAccepted(planned.file(), stamp));
  }

  private List<Zone> zones(PlannedFrame planned) {
    Camera camera = planned.camera() == null ? null : cameras.get(planned.camera());
    return camera == null ? List.of() : camera.zones();
  }

  private void requireSomethingReadable() {
    Map<String, String> reasons = ledger.setAside();
    if (ledger.held().isEmpty() && reasons.values().stream().noneMatch(Keep::isReversible)) {
      String first =
          reasons.entrySet().stream()
              .map(it -> " %s: %s.".formatted(it.getKey(), it.getValue()))
              .findFirst()
              .orElse("");
      throw new RoadsightException(
          "Nothing in %s could be imported.%s".formatted(plan.origin().path(), first));
    }
  }
}

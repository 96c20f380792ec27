package org.roadsight.jobs.importing;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Luma;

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
  private final Inspector inspector;
  private final Ledger ledger;

  SourceImport(
      Workspace workspace,
      SourcePlan plan,
      FootageOptions options,
      Intake intake,
      CameraMatcher matcher) {
    this.workspace = workspace;
    this.plan = plan;
    this.options = options;
    this.source = workspace.sources().register(plan.origin().path());
    this.cameras = workspace.cameras().all();
    this.inspector = new Inspector(intake, source, options.keep(), plan.drawn());
    this.ledger = new Ledger(workspace, source, plan, options.keep(), matcher);
  }

  Changes run(Progress progress) {
    workspace.sources().setDrawn(source, plan.drawn());
    List<SetAside> earlier =
        workspace.sources().setAside().stream().filter(it -> it.source().equals(source)).toList();
    importPictures(progress);
    var videos = new VideoImport(workspace, ledger, inspector, options, earlier);
    videos.run(plan.videos(), this::camera, progress);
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
    List<PlannedFrame> pending =
        plan.pictures().stream()
            .sorted(comparing(it -> !it.isLabelled()))
            .filter(it -> !ledger.holdIfCurrent(it, stamp(it)))
            .toList();
    if (pending.isEmpty()) {
      return;
    }
    ledger.recallLatest();
    try (Progress.Meter meter = progress.start("Importing frames", pending.size())) {
      Batches.map(
          pending,
          this::open,
          batch -> {
            ledger.commit(batch);
            meter.advance(batch.size());
          });
    }
  }

  private Outcome open(PlannedFrame planned) {
    Stamp stamp = stamp(planned);
    try {
      Original original = PictureFiles.readOriginal(planned.picture());
      return inspector.inspect(
          new Shot.Still(original, camera(planned)),
          Luma.of(original.picture()),
          planned,
          stamp,
          ledger.hasAccepted(planned.file(), stamp));
    } catch (UnreadablePictureException e) {
      return new Outcome.Refused(planned.file(), e.reason());
    }
  }

  private Stamp stamp(PlannedFrame planned) {
    return Stamp.of(planned.picture(), inspector.intake().settings(camera(planned)));
  }

  private @Nullable Camera camera(PlannedFrame planned) {
    String id = planned.camera();
    return id == null ? null : cameras.getOrDefault(id, Camera.of(id));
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

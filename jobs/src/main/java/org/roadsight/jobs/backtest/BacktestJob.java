package org.roadsight.jobs.backtest;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.backtest.Recording;
import org.roadsight.data.backtest.Replay;
import org.roadsight.data.backtest.Result;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.incidents.Rules;
import org.roadsight.data.questions.CameraSplit;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.PreviewJob;
import org.roadsight.jobs.looking.Calibrator;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.serve.ServedModel;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Runs the monitor once over labelled footage, and replays the incidents' rules at several
 * thresholds. The workspace gives the thresholds and the rules, and gains no frame and no incident.
 */
public record BacktestJob(Workspace workspace, Progress progress) {
  private static final List<Double> THRESHOLDS = List.of(0.1, 0.3, 0.5, 0.7, 0.9, 0.99);
  private static final int EXAMPLES = 5;

  public Backtest run(List<Path> paths, ImportOptions options, Model model) {
    Map<String, String> ids = new HashMap<>();
    new PreviewJob(workspace.folder(), Progress.SILENT)
        .run(paths, options)
        .matches()
        .forEach(it -> ids.put(it.name(), it.camera()));
    UnaryOperator<String> known = camera -> ids.getOrDefault(camera, camera);
    var views = new Views(workspace.cameras().all());
    try (var footage = new Footage()) {
      List<Reel> reels =
          footage.read(paths, options, workspace, known.andThen(views::camera), progress);
      requireLabels(reels, paths);
      try (ServedModel served = ServedModel.open(model)) {
        Eyes eyes = Eyes.of(served, workspace);
        Calibration calibration =
            new Calibrator(workspace, model, eyes, options.drawn(), progress).run();
        var screening = new Screening(reels, eyes, calibration, footage.folder(), progress);
        FrameStore frames = Workspace.open(footage.folder()).frames();
        Recording recording =
            screening.run(it -> PictureFiles.read(frames.pictureFile(it.pixelHash())), progress);
        return score(model, reels, learnt(reels, model, known), calibration, screening, recording);
      }
    }
  }

  private void requireLabels(List<Reel> reels, List<Path> paths) {
    List<Hazard> hazards =
        Templates.read(workspace.resource(Templates.FILE)).hazards(workspace.taxonomy());
    if (reels.stream()
        .flatMap(it -> it.stills().stream())
        .allMatch(
            still ->
                hazards.stream().allMatch(it -> it.presence(still.scene()) == Presence.UNKNOWN))) {
      throw new RoadsightException(
          "No label in %s says whether a hazard is there. Give labelled footage, or say so with --tag, as in --tag 'crash=accident'."
              .formatted(paths.getFirst()));
    }
  }

  /** By a camera's side in the workspace, or by a picture that the model has learnt. */
  private List<String> learnt(List<Reel> reels, Model model, UnaryOperator<String> known) {
    Map<String, Side> sides = CameraSplit.published(workspace.frames().scenes());
    sides.putAll(workspace.cameras().sides());
    Set<String> pictures = model.learnt();
    return reels.stream()
        .filter(
            reel ->
                sides.getOrDefault(known.apply(reel.camera().id()), Side.TEST) != Side.TEST
                    || reel.stills().stream()
                        .anyMatch(it -> pictures.contains(it.scene().frame().pixelHash())))
        .map(it -> it.camera().id())
        .toList();
  }

  private Backtest score(
      Model model,
      List<Reel> reels,
      List<String> learnt,
      Calibration calibration,
      Screening screening,
      Recording recording) {
    Rules rules = workspace.settings().incidents().rules();
    List<String> hazards = Lists.transform(calibration.watches(), Watch::hazard);
    Result overall = Replay.of(recording, rules, hazards, null);
    return new Backtest(
        model.name(),
        reels.size(),
        (int) recording.moments().count(),
        recording.cameraHours(),
        (int) recording.moments().filter(it -> it.check() == null).count(),
        screening.frames(),
        screening.agreed(),
        learnt,
        notes(reels, learnt, rules, overall, recording),
        overall,
        THRESHOLDS.stream()
            .map(it -> new Backtest.AtThreshold(it, Replay.of(recording, rules, hazards, it)))
            .toList(),
        calibration.watches().stream()
            .map(
                it ->
                    new Backtest.OfHazard(
                        it,
                        it.watched() ? calibration.gauge(it).threshold() : null,
                        Replay.of(recording, rules, List.of(it.hazard()), null)))
            .toList());
  }

  private static List<String> notes(
      List<Reel> reels, List<String> learnt, Rules rules, Result overall, Recording recording) {
    List<String> notes = new ArrayList<>();
    if (!learnt.isEmpty()) {
      notes.add(
          "The figures flatter the model. Cameras that it was trained or validated on: %d of %d, such as %s."
              .formatted(
                  learnt.size(),
                  reels.size(),
                  String.join(", ", Iterables.limit(learnt, EXAMPLES))));
    }
    reels.stream()
        .filter(it -> !it.timed())
        .findFirst()
        .map(it -> it.every().toMillis() / 1e3)
        .ifPresent(
            it ->
                notes.add(
                    "Frames without times are taken in the order of their names, "
                        + it
                        + " s apart. Times and rates per hour rest on that: set it with --every."));
    long tooShort = reels.stream().filter(it -> it.stills().size() < rules.openFrames()).count();
    if (tooShort > 0) {
      notes.add(
          "Cameras with too few frames to open an incident: %d. If frames belong together, name their camera with --camera."
              .formatted(tooShort));
    }
    long unanswered =
        recording.moments().filter(it -> it.check() != null && it.check().unanswered()).count();
    if (unanswered > 0) {
      notes.add("Frames about which the model gave no answer: %d.".formatted(unanswered));
    }
    if (overall.unscoredAlarms() > 0) {
      notes.add(
          "Alarms about hazards that the labels say nothing of, and so neither true nor false: %d."
              .formatted(overall.unscoredAlarms()));
    }
    return notes;
  }
}

package org.roadsight.jobs.label;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.engine.detection.DetectorTrainer;
import org.roadsight.engine.detection.LabelledPicture;
import org.roadsight.jobs.detectors.DetectorFolder;
import org.roadsight.jobs.detectors.ModelFolders;
import org.roadsight.jobs.detectors.Round;

/** Trains one round's detector in the time that is left, from its checkpoint if it has one. */
final class RoundTraining {
  /** Caps a round. A step sees many crops, so more would only learn a few frames by heart. */
  private static final int MOST_STEPS_PER_FRAME = 10;

  private static final double HELD_BACK_UNTIL = 0.6;
  private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);
  private static final List<String> BACKBONE_FILES = List.of("model.safetensors");

  private final Setting setting;
  private final Material material;
  private final Syllabus syllabus;
  private final int number;
  private final Optional<DetectorFolder> parent;
  private final RoundFiles files;
  private Bookmark at;

  /** Without a parent, it starts from the backbone. */
  RoundTraining(Setting setting, Material material, int number, Optional<DetectorFolder> parent) {
    this.setting = setting;
    this.material = material;
    this.syllabus = material.syllabus();
    this.number = number;
    this.parent = parent;
    this.files = new RoundFiles(setting.rounds().detector(number));
    LabelOptions options = setting.options();
    String lessons =
        Sha256.ofValue(
            List.of(
                syllabus.fingerprint(), options.backbone(), options.seed(), parent.isPresent()));
    this.at =
        files
            .bookmark()
            .read()
            .filter(it -> it.lessons().equals(lessons))
            .orElse(Bookmark.start(lessons));
  }

  /** Whether the round ended for lack of time, and not of things to learn. */
  static boolean wasCutShort(Round.Training training) {
    return training.steps() < MOST_STEPS_PER_FRAME * training.frames();
  }

  /** Leaves the weights in the round's folder. */
  Bookmark finish() {
    if (at.written()) {
      return at;
    }
    if (at.steps() == 0) {
      files.discard();
    }
    var firstSight = new FirstSight(setting, syllabus);
    try (DetectorTrainer trainer = open()) {
      if (at.steps() > 0) {
        trainer.restore(files.checkpoint());
        setting.progress().note("Going on with round %d from step %,d.", number, at.steps());
      }
      if (parent.isPresent() && !at.joined()) {
        firstSight.byLastRound(parent.get());
        at = at.afterJoining();
      }
      var timetable = Timetable.measure(setting, material, files.draftOf(trainer, List.of()));
      if (!at.joined()) {
        List<Scene> heldBack = firstSight.heldBack();
        List<Scene> others = without(heldBack);
        trainer.use(lessons(others));
        trainUntil(HELD_BACK_UNTIL, trainer, timetable.secondsToTrain(heldBack.size()));
        firstSight.forget(); // those of an abandoned detector, which may have known fewer classes
        firstSight.by(
            files.draftOf(trainer, lessons(timetable.examplesOfTraits(others))), heldBack);
        at = at.afterJoining();
        files.save(trainer, at);
      }
      trainer.use(lessons(syllabus.scenes()));
      trainUntil(1, trainer, timetable.secondsToTrain(0));
      files.draftOf(trainer, lessons(timetable.examplesOfTraits(syllabus.scenes())));
      at = at.afterWriting();
      Set<String> inherited = parent.map(it -> it.learnt().read()).orElse(Set.of());
      files.finish(at, Sets.union(inherited, syllabus.pictures()));
    }
    return at;
  }

  private DetectorTrainer open() {
    LabelOptions options = setting.options();
    if (parent.isPresent()) {
      Path last = parent.get().weights();
      return DetectorTrainer.fromDetector(
          last, syllabus.catalogue(), setting.backend().get(), options.seed());
    }
    Path backbone =
        setting
            .budget()
            .excusing(
                () -> ModelFolders.find(options.backbone(), BACKBONE_FILES, setting.progress()))
            .resolve(BACKBONE_FILES.getFirst());
    return DetectorTrainer.fromBackbone(
        backbone, syllabus.catalogue(), setting.backend().get(), options.seed());
  }

  private List<Scene> without(List<Scene> heldBack) {
    Set<Frame> frames = heldBack.stream().map(Scene::frame).collect(toSet());
    return syllabus.scenes().stream().filter(scene -> !frames.contains(scene.frame())).toList();
  }

  private List<LabelledPicture> lessons(List<Scene> scenes) {
    return scenes.stream().map(it -> syllabus.lesson(it, setting.workspace().frames())).toList();
  }

  /** The schedule follows the clock or the count of steps, whichever is further on. */
  private void trainUntil(double goal, DetectorTrainer trainer, double secondsToTheEnd) {
    double from = at.share();
    Integer exactSteps = setting.options().steps();
    double mostSteps =
        requireNonNullElse(exactSteps, MOST_STEPS_PER_FRAME * syllabus.scenes().size());
    double secondsForAll =
        exactSteps == null
            ? Math.min(setting.budget().seconds(), secondsToTheEnd / (1 - from))
            : Double.POSITIVE_INFINITY;
    Instant start = Instant.now();
    Instant saved = start;
    String work =
        goal < 1 ? "Training a draft detector (percent)" : "Training the detector (percent)";
    try (Progress.Meter meter = setting.progress().start(work, 100)) {
      while (at.share() < goal) {
        double before = at.share();
        Instant stepStart = Instant.now();
        trainer.step(before);
        double byClock = from + Budget.secondsSince(start) / secondsForAll;
        double bySteps = (at.steps() + 1) / mostSteps;
        at =
            at.afterStep(
                Math.min(goal, Math.max(byClock, bySteps)), Budget.secondsSince(stepStart));
        if (Instant.now().isAfter(saved.plus(CHECKPOINT_INTERVAL))
            || Thread.currentThread().isInterrupted()) {
          files.save(trainer, at);
          saved = Instant.now();
        }
        meter.advance(percent(at.share(), from, goal) - percent(before, from, goal));
      }
    }
  }

  private static long percent(double share, double from, double goal) {
    return Math.round(100 * (share - from) / (goal - from));
  }
}

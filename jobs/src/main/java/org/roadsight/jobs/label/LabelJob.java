package org.roadsight.jobs.label;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Spread;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.FindingsStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.Detecting;
import org.roadsight.jobs.detectors.DetectorFolder;
import org.roadsight.jobs.detectors.Lookout;
import org.roadsight.jobs.detectors.Pretrained;
import org.roadsight.jobs.detectors.Round;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.importing.PendingEdits;
import org.roadsight.jobs.stages.Runner;

/**
 * One turn of the labelling loop (MITS 3.2.1).
 *
 * <ul>
 *   <li>With nothing to learn from, a pretrained detector proposes labels.
 *   <li>If the training cameras have new trusted labels, a round trains on them, and on no others.
 *       Validation cameras set its thresholds, and test cameras only score it.
 *   <li>No round inherits weights that have learnt a frame which is now held out.
 *   <li>It can be killed and run again, and then does what is left.
 * </ul>
 */
public final class LabelJob {
  private static final int MOST_NAMED = 8;

  private final Workspace workspace;
  private final Runner runner;
  private final Progress progress;

  /**
   * What was done.
   *
   * @param round the one whose detector proposed; null if a pretrained detector did
   * @param trained whether this job trained that round
   */
  public record Result(@Nullable Round round, boolean trained, Proposed proposed) {}

  public LabelJob(Workspace workspace, Progress progress) {
    this(workspace, Runner.THREADS, progress);
  }

  /** The runner does the detecting once a round is trained. Training stays in this process. */
  public LabelJob(Workspace workspace, Runner runner, Progress progress) {
    this.runner = runner;
    this.workspace = workspace;
    this.progress = progress;
  }

  public Result run(LabelOptions options) {
    return run(options, new Budget(options.minutes()));
  }

  /**
   * On the caller's clock, which may have less time on it than was asked for. The minutes in the
   * options still decide whether a short round is taken further, so a repeated command never does.
   */
  public Result run(LabelOptions options, Budget budget) {
    new PendingEdits(workspace, progress).finish();
    var setting = Setting.start(workspace, options, budget, runner, progress);
    try (var _ = setting.rounds().claim()) {
      Material material = Material.of(workspace);
      if (material.scenes().isEmpty()) {
        throw new RoadsightException(
            "There are no frames in %s. Add some with \"roadsight import\"."
                .formatted(workspace.folder()));
      }
      return options.detector() != null || material.syllabus().isEmpty()
          ? coldStart(setting)
          : learn(setting, material);
    }
  }

  /** Proposes with a pretrained detector until the deadline, and leaves it open. */
  public Proposed propose(Pretrained detector, Instant deadline) {
    return propose(
        detector,
        new Lookout(workspace, detector.fingerprint(), () -> detector, progress),
        deadline);
  }

  private Proposed propose(Pretrained detector, Lookout lookout, Instant deadline) {
    if (detector.classes().isEmpty()) {
      throw new RoadsightException(
          "None of the detector's classes (%s) is in the taxonomy. Add them to taxonomy.yaml as classes or synonyms."
              .formatted(some(detector.dropped())));
    }
    progress.note("It looks for: %s.", String.join(", ", detector.classes()));
    if (!detector.dropped().isEmpty()) {
      progress.note("Dropped, as they are not in the taxonomy: %s.", some(detector.dropped()));
    }
    return new Proposer(workspace, workspace.frames().scenes())
        .propose(lookout, detector.thresholds(), deadline);
  }

  private Result coldStart(Setting setting) {
    LabelOptions options = setting.options();
    String name = requireNonNullElse(options.detector(), Pretrained.DEFAULT);
    Path model = setting.budget().excusing(() -> Pretrained.locate(name, progress));
    progress.note(
        options.detector() == null
            ? "No training camera has labels to learn from, so %s proposes."
            : "%s proposes, and nothing is trained.",
        name);
    try (var detector =
        Pretrained.open(model, setting.backend(), options.threads(), workspace.taxonomy())) {
      var stage =
          new Detecting.General(workspace.folder(), model, options.device(), options.precision());
      var lookout =
          new Lookout(workspace, detector.fingerprint(), () -> detector, stage, runner, progress);
      return new Result(null, false, propose(detector, lookout, setting.budget().deadline()));
    }
  }

  private Result learn(Setting setting, Material material) {
    Syllabus syllabus = material.syllabus();
    Rounds rounds = setting.rounds();
    var proposer = new Proposer(workspace, material.scenes());
    if (syllabus.classes().isEmpty()) {
      progress.note(
          "The labels teach no boxes, so no vehicle or person is proposed. For those, name %s as --detector of \"label\" or --proposer of \"run\".",
          Pretrained.DEFAULT);
    }
    Agenda agenda = Agenda.of(setting, material);
    boolean trains = agenda instanceof Agenda.Train;
    int number = agenda.number();
    Round.Training training =
        switch (agenda) {
          case Agenda.Keep keep -> keep.training();
          case Agenda.Train train -> train(setting, material, train, proposer);
        };

    DetectorFolder folder = rounds.detector(number);
    try (Lookout lookout =
        setting.runnersLookout(Sha256.ofFile(folder.weights()), folder.weights())) {
      Round round = new Judging(setting, material, lookout).round(number, training);
      folder.write(new DetectorFolder.Card(lookout.name(), round.thresholds()));
      rounds.save(round);
      if (trains) {
        proposer.settle();
      }
      Proposed proposed =
          proposer.propose(lookout, round.thresholds(), setting.budget().deadline());
      checkImportedLabels(syllabus, lookout, setting.budget());
      return new Result(round, trains, proposed);
    }
  }

  private Round.Training train(
      Setting setting, Material material, Agenda.Train agenda, Proposer proposer) {
    Syllabus syllabus = material.syllabus();
    progress.note(
        "Round %d learns from %,d frames: %s.",
        agenda.number(),
        syllabus.scenes().size(),
        String.join(", ", Iterables.concat(syllabus.classes(), syllabus.traits())));
    Bookmark end = new RoundTraining(setting, material, agenda.number(), agenda.parent()).finish();
    return new Round.Training(
        syllabus.fingerprint(),
        syllabus.scenes().size(),
        end.steps(),
        end.seconds(),
        setting.options().minutes(),
        proposer.edits());
  }

  /** With any time that is over, finds what the review queue needs to dispute a label. */
  private void checkImportedLabels(Syllabus syllabus, Lookout lookout, Budget budget) {
    Set<String> reviewed = workspace.frames().corrections().keySet();
    Set<String> seen = workspace.findings().seenBy(FindingsStore.FIRST_SIGHT);
    List<Scene> unchecked =
        syllabus.scenes().stream()
            .filter(
                it -> !reviewed.contains(it.frame().id()) && !seen.contains(it.frame().pixelHash()))
            .toList();
    if (budget.secondsLeft() > 0 && !syllabus.classes().isEmpty()) {
      lookout.see("Checking labels", Spread.of(unchecked), budget.deadline(), _ -> {});
    }
  }

  private static String some(List<String> names) {
    String first = names.stream().limit(MOST_NAMED).collect(joining(", "));
    return names.size() > MOST_NAMED
        ? first + " and " + (names.size() - MOST_NAMED) + " more"
        : first;
  }
}

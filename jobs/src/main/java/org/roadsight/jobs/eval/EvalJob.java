package org.roadsight.jobs.eval;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.predictions.PredictionFiles;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.importing.PendingEdits;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.report.Report;
import org.roadsight.jobs.report.ReportName;
import org.roadsight.jobs.report.Results;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Scores models on cameras that they have not seen: always beside blind, a tuned model beside its
 * base, and a grounded one beside its detector alone. One model is open at a time, and none is
 * opened whose answers are all stored.
 *
 * @param runner does the answering
 */
public record EvalJob(Workspace workspace, Runner runner, Progress progress) {
  public record Result(Assessment assessment, Path report) {}

  public EvalJob(Workspace workspace, Progress progress) {
    this(workspace, Runner.THREADS, progress);
  }

  /** Scores the models and writes their report. */
  public Result run(Dataset dataset, EvalOptions options, List<Model> models, Models known) {
    Optional<PaperLimits> limits =
        dataset
            .benchmark()
            .filter(_ -> options.marking().rules() == Rules.AUTHORS)
            .map(PaperLimits::of);
    Assessment assessment =
        assess(
            dataset,
            options,
            Contender.of(models, known, model -> limits.map(it -> it.on(model)).orElse(model)),
            limits.map(it -> it.substitutes(models)).orElse(List.of()));
    Path file = workspace.reports().resolve(reportName(dataset, options, assessment.first()));
    Results.write(file, assessment);
    FrameStore frames = workspace.frames();
    new Report(
            assessment,
            models.stream().flatMap(it -> it.run().stream()).toList(),
            models.stream()
                .flatMap(it -> it.grounding().stream())
                .map(Grounding::round)
                .distinct()
                .toList())
        .write(
            file,
            id ->
                frames
                    .scene(id)
                    .map(it -> PictureFiles.read(frames.pictureFile(it.frame().pixelHash()))));
    assessment.scores().ifPresent(it -> writePredictions(it, Report.folderOf(file)));
    return new Result(assessment, file);
  }

  public Assessment assess(Dataset dataset, EvalOptions options, List<Contender> contenders) {
    return assess(dataset, options, contenders, List.of());
  }

  private Assessment assess(
      Dataset dataset, EvalOptions options, List<Contender> contenders, List<String> substitutes) {
    new PendingEdits(workspace, progress).finish();
    var lineUp = new LineUp(contenders);
    options.marking().checkStated(lineUp.models().stream().map(LineUp.Entry::name).toList());
    Paper paper = Paper.of(workspace, dataset, options.side());
    refuseWhatWasLearnt(dataset, options.side(), contenders);
    DatasetStore datasets = workspace.datasets();
    var blind =
        new Blind(
            datasets.samples(dataset, datasets.frames(dataset, Side.TRAIN)).flatMap(List::stream));
    var sitting =
        new Sitting(
            workspace,
            dataset,
            options,
            blind,
            lineUp,
            training(dataset),
            substitutes,
            runner,
            progress);

    Set<DatasetFrame> chosen =
        Stream.concat(paper.trusted().stream(), paper.unreviewed().stream())
            .map(Sheet::frame)
            .distinct()
            .limit(options.mostFrames())
            .collect(toSet());
    return new Assessment(
        sitting.scores(paper.trusted(), chosen),
        sitting.agreement(paper.unreviewed(), chosen),
        paper.notices());
  }

  static String reportName(Dataset dataset, EvalOptions options, Evaluation evaluation) {
    Side side = options.side();
    boolean whole = options.mostFrames() >= dataset.summary().of(side).frames();
    return ReportName.of(
        evaluation,
        (side == Side.TEST ? "" : "-" + side.key())
            + (whole ? "" : "-" + options.mostFrames() + "-frames"));
  }

  /** A benchmark's two sides may have been imported as two datasets. */
  private Set<String> training(Dataset dataset) {
    DatasetStore datasets = workspace.datasets();
    return DatasetFrame.pictures(
        datasets.all().stream()
            .filter(
                it ->
                    it.hash().equals(dataset.hash())
                        || (it.benchmark().isPresent()
                            && it.benchmark().equals(dataset.benchmark())))
            .flatMap(it -> datasets.frames(it, Side.TRAIN).stream())
            .toList());
  }

  private static void writePredictions(Evaluation evaluation, Path folder) {
    for (ModelResult model : evaluation.models()) {
      if (evaluation.terms().benchmark().isPresent() && model.role() != Role.BLIND) {
        PredictionFiles.write(
            folder.resolve("predictions").resolve(ReportName.ofFolder(model.name())),
            evaluation.questions(),
            Lists.transform(model.answers(), GradedAnswer::attempt));
      }
    }
  }

  private void refuseWhatWasLearnt(Dataset dataset, Side side, List<Contender> contenders) {
    Set<String> forbidden = LearntPictures.forbidden(workspace.datasets(), dataset, side);
    for (Contender model : contenders) {
      int seen = Sets.intersection(forbidden, model.learnt()).size();
      if (seen > 0) {
        throw new RoadsightException(
            "%s or its detector was trained on %d of the %s frames of the dataset \"%s\", so a score would flatter it. Run \"roadsight label\", \"generate\" and \"train\" again for a model that has not seen them."
                .formatted(model.name(), seen, side.key(), dataset.name()));
      }
    }
  }
}

package org.roadsight.jobs.writing;

import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Checks;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.RiskCheck;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.generate.Outline;
import org.roadsight.jobs.importing.PendingEdits;

/**
 * Has writers write about a workspace's frames and triples, and freezes datasets that hold what was
 * written and reviewed so far. It can be killed at any time, and pays for no reply twice.
 */
public final class WritingJob {
  /** Enough to keep a model's batch or an endpoint's lanes full. */
  private static final int AT_A_TIME = 32;

  /**
   * What one writer did.
   *
   * @param style JSON or PLAIN
   * @param estimate for all frames and triples, from the mean of each
   */
  public record Work(
      String writer, Writer.Style style, int frames, int triples, Usage used, Usage estimate) {}

  private final Workspace workspace;
  private final Progress progress;
  private final Taxonomy taxonomy;
  private final Prompts prompts;
  private final Outline outline;
  private final Views views;
  private final Basis basis;

  /** Takes the labels as they are now, and marks what was written from others as stale. */
  public WritingJob(Workspace workspace, long seed, Progress progress) {
    this(workspace, seed, Set.of(), progress);
  }

  /** On these sources only, unless none is named. What was written about others is left alone. */
  public WritingJob(Workspace workspace, long seed, Set<String> sources, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
    this.taxonomy = workspace.taxonomy();
    this.prompts = Prompts.read(workspace.resource(Prompts.FILE));
    new PendingEdits(workspace, progress).finish();
    this.outline = new Outline(workspace, seed, sources);
    this.views = new Views(workspace.cameras().all());
    this.basis = new Basis(outline.scenes(), views);
    Basis.refresh(workspace);
  }

  /** Has each writer in turn write about everything. */
  public List<Work> write(List<Writer> writers, Writer.Style style) {
    return write(writers, style, outline.scenes(), outline.triples());
  }

  /**
   * The same for some frames of every class, and their share of the triples. They are all from
   * training cameras, so that no prompt is tuned on the test.
   */
  public List<Work> sample(List<Writer> writers, Writer.Style style, int frames) {
    List<Scene> training =
        outline.scenes().stream().filter(it -> outline.sideOf(it.frame()) == Side.TRAIN).toList();
    List<Scene> scenes = Assortment.of(training, frames, taxonomy);
    List<Triple> triples =
        outline.triples().stream().filter(it -> it.frame().side() == Side.TRAIN).toList();
    long share = Math.ceilDiv((long) triples.size() * scenes.size(), Math.max(1, training.size()));
    List<Triple> some =
        LongStream.range(0, share)
            .mapToObj(turn -> triples.get((int) (turn * triples.size() / share)))
            .toList();
    return write(writers, style, scenes, some);
  }

  /** Freezes the questions by rule, with all that has been written and may be used. */
  public Dataset freeze(String name) {
    var written = new WrittenSamples(workspace.writing(), basis, prompts.references());
    return new GenerateJob(workspace, progress).run(name, outline, written);
  }

  private List<Work> write(
      List<Writer> writers, Writer.Style style, List<Scene> scenes, List<Triple> triples) {
    if (scenes.isEmpty()) {
      throw new RoadsightException(
          "There are no labelled frames in %s to write about. Import some, or run \"roadsight label\"."
              .formatted(workspace.folder()));
    }
    Set<String> names = new HashSet<>();
    for (Writer writer : writers) {
      if (!names.add(writer.name())) {
        throw new RoadsightException(
            "Two writers are called %s. Leave one out, or give their endpoints names in roadsight.yaml."
                .formatted(writer.name()));
      }
    }
    List<Triple> analysed =
        triples.stream().filter(it -> basis.subject(it).findAny().isPresent()).toList();
    try (var _ =
        FolderLock.tryTake(workspace.folder().resolve("writing")).orElseThrow(this::busy)) {
      return writers.stream().map(writer -> write(writer, style, scenes, analysed)).toList();
    }
  }

  private RoadsightException busy() {
    return new RoadsightException(
        "Another command has writers at work in %s, and both would pay for the same replies. Wait until it ends."
            .formatted(workspace.folder()));
  }

  private Work write(Writer writer, Writer.Style asked, List<Scene> scenes, List<Triple> triples) {
    try (var interview = new Interview(workspace, writer)) {
      var riskCheck = new RiskCheck(taxonomy, views);
      var json = new JsonManner(interview, prompts.json(), riskCheck);
      boolean plain =
          asked == Writer.Style.AUTO ? !json.passesTrial() : asked == Writer.Style.PLAIN;
      if (plain && asked == Writer.Style.AUTO) {
        progress.note(
            "%s cannot write JSON, so it is asked one plain question at a time.", writer.name());
      }
      Manner manner = plain ? new PlainManner(interview, prompts.plain()) : json;
      var steps =
          new Steps(
              interview,
              manner,
              new Checks(taxonomy),
              riskCheck,
              prompts.captionQuestion(),
              workspace.writing());
      Usage trial = interview.takeUsage();
      try (Progress.Meter meter =
          progress.start("Writing with " + writer.name(), scenes.size() + triples.size())) {
        for (List<Scene> some : Lists.partition(scenes, AT_A_TIME)) {
          steps.frames(some.stream().map(this::brief).toList());
          meter.advance(some.size());
        }
        Usage onFrames = interview.takeUsage();
        for (List<Triple> some : Lists.partition(triples, AT_A_TIME)) {
          steps.triples(some, some.stream().flatMap(basis::subject).toList());
          meter.advance(some.size());
        }
        Usage onTriples = interview.takeUsage();
        return new Work(
            writer.name(),
            plain ? Writer.Style.PLAIN : Writer.Style.JSON,
            scenes.size(),
            triples.size(),
            trial.plus(onFrames).plus(onTriples),
            trial
                .plus(onFrames.scaled(scenes.size(), outline.scenes().size()))
                .plus(onTriples.scaled(triples.size(), outline.triples().size())));
      }
    }
  }

  private Brief brief(Scene scene) {
    return new Brief(
        basis.subject(scene, outline.sideOf(scene.frame())),
        scene,
        outline.questions(scene.frame()),
        taxonomy);
  }
}

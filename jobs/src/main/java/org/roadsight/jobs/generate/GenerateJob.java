package org.roadsight.jobs.generate;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.FrameTable;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetDraft;
import org.roadsight.data.workspace.Workspace;

/**
 * Splits the cameras, asks questions of every frame that has labels or a proposal, and freezes the
 * result. The same labels and seed give the same dataset. If it is killed, the earlier dataset of
 * that name stays.
 */
public final class GenerateJob {
  private static final int FRAMES_AT_ONCE = 250;
  private static final int BATCHES_AHEAD = 4;

  private record Asked(Scene scene, List<Sample> byRule) {}

  private final Workspace workspace;
  private final Progress progress;

  public GenerateJob(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  /** By rule alone. */
  public Dataset run(String name, long seed) {
    checkFree(name);
    return run(name, new Outline(workspace, seed), Amendment.NONE);
  }

  public Dataset run(String name, Outline outline, Amendment amendment) {
    checkFree(name);
    DatasetDraft draft = workspace.datasets().draft(name);
    var table = new FrameTable.Builder(outline.taxonomy());
    int rows = outline.scenes().size() + outline.triples().size();
    try (Progress.Meter meter = progress.start("Writing questions", rows)) {
      // Other threads work out the next questions while this one counts and stores.
      Lists.partition(outline.scenes(), FRAMES_AT_ONCE).stream()
          // Here, since the gatherer hides an interrupt from what comes after it.
          .peek(scenes -> meter.advance(scenes.size()))
          .gather(
              Gatherers.mapConcurrent(
                  BATCHES_AHEAD,
                  scenes ->
                      scenes.stream()
                          .map(it -> new Asked(it, outline.questions(it.frame())))
                          .toList()))
          .flatMap(List::stream)
          .forEachOrdered(
              asked -> {
                Frame own = asked.scene().frame();
                var frame = DatasetFrame.of(own, outline.sideOf(own));
                List<Sample> samples = amendment.amend(frame, asked.byRule());
                if (!samples.isEmpty()) {
                  draft.add(frame, samples);
                  table.add(asked.scene(), frame.side());
                }
              });
      for (Triple triple : outline.triples()) {
        List<Sample> samples = amendment.amend(triple.frame(), triple.samples());
        if (!samples.isEmpty()) {
          draft.add(triple.frame(), samples);
        }
        meter.advance(1);
      }
    }
    amendment.addOthers(draft::add);

    draft.describe(table.build());
    Summary summary = draft.summary(List.of());
    if (summary.questions() == 0) {
      throw new RoadsightException(
          "No question can be asked, as no frame in %s has labels to answer it from. Import labelled frames, or run \"roadsight label\"."
              .formatted(workspace.folder()));
    }
    List<String> limits = new ArrayList<>(gaps(summary));
    limits.addAll(outline.limits());
    return draft.freeze(outline.revision(), limits);
  }

  /** For a caller that would rather fail before long work than after it. */
  public static void checkName(String name) {
    if (!name.matches("\\w[\\w.-]{0,63}")) {
      throw new RoadsightException(
          "\"%s\" cannot name a dataset. Use up to 64 letters, digits, dots and hyphens."
              .formatted(name));
    }
  }

  private void checkFree(String name) {
    checkName(name);
    for (Dataset dataset : workspace.datasets().all()) {
      if (dataset.name().equals(name) && dataset.benchmark().isPresent()) {
        throw new RoadsightException(
            "The dataset \"%s\" is the benchmark %s, which stays as published. Choose another name with --dataset."
                .formatted(name, dataset.benchmark().get().title()));
      }
    }
  }

  private static List<String> gaps(Summary summary) {
    List<String> gaps = new ArrayList<>();
    if (summary.of(Side.TEST).frames() == 0) {
      gaps.add("There is no test side, which takes labelled frames of a second camera.");
    }
    String missing =
        Task.MITS.stream()
            .filter(task -> !summary.tasks().containsKey(task))
            .map(Task::key)
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      gaps.add("The labels yield no questions for these tasks: " + missing + ".");
    }
    return gaps;
  }
}

package org.roadsight.jobs.generate;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.Questioner;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.DatasetDraft;
import org.roadsight.data.workspace.Workspace;

/**
 * Splits the cameras, asks questions of every frame that has labels or a proposal, and freezes the
 * result. The same labels and seed give the same dataset. If it is killed, the earlier dataset of
 * that name stays.
 */
public final class GenerateJob {
  private final Workspace workspace;
  private final Progress progress;

  public GenerateJob(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  public Dataset run(String name, long seed) {
    if (!name.matches("\\w[\\w.-]{0,63}")) {
      throw new RoadsightException(
          "\"%s\" cannot name a dataset. Use up to 64 letters, digits, dots and hyphens."
              .formatted(name));
    }
    Taxonomy taxonomy = workspace.taxonomy();
    Templates templates = Templates.read(workspace.resource(Templates.FILE));
    String revision = workspace.frames().revision();
    List<Scene> all = workspace.frames().scenes();
    List<Scene> allLabelled = all.stream().filter(it -> it.isLabelled(taxonomy)).toList();
    List<Scene> allProposed = workspace.proposals().scenes(all, taxonomy);
    Split split = Split.of(workspace, allLabelled, allProposed);
    Set<Frame> leaks =
        Stream.concat(allLabelled.stream(), allProposed.stream())
            .map(Scene::frame)
            .filter(split::wouldLeak)
            .collect(toSet());
    List<Scene> labelled = without(leaks, allLabelled);
    List<Scene> proposed = without(leaks, allProposed);
    List<Scene> scenes = Stream.concat(labelled.stream(), proposed.stream()).toList();
    Function<Frame, Side> sideOf = split::sideOf;

    // Each is balanced by itself, so that proposals change nothing in the trusted questions.
    var ofLabels = new Questioner(labelled, sideOf, templates, taxonomy, seed);
    var ofProposals = new Questioner(proposed, sideOf, templates, taxonomy, seed);
    Map<Frame, Scene> labelledByFrame = Maps.uniqueIndex(labelled, Scene::frame);
    Map<Frame, Scene> proposedByFrame = Maps.uniqueIndex(proposed, Scene::frame);
    DatasetDraft draft = workspace.datasets().draft(name);
    try (Progress.Meter meter = progress.start("Writing questions", all.size())) {
      for (Frame frame : Lists.transform(all, Scene::frame)) {
        Map<String, Sample> samples = new LinkedHashMap<>();
        Stream.concat(
                Stream.ofNullable(labelledByFrame.get(frame)).map(ofLabels::ask),
                Stream.ofNullable(proposedByFrame.get(frame)).map(ofProposals::ask))
            .flatMap(List::stream)
            .forEach(sample -> samples.putIfAbsent(sample.id(), sample));
        if (!samples.isEmpty()) {
          draft.add(
              DatasetFrame.of(frame, sideOf.apply(frame)),
              samples.values().stream().limit(templates.mostPerFrame()).toList());
        }
        meter.advance(1);
      }
    }

    Summary summary = draft.summary(List.of());
    if (summary.questions() == 0) {
      throw new RoadsightException(
          "No question can be asked, as no frame in %s has labels to answer it from. Import labelled frames, or run \"roadsight label\"."
              .formatted(workspace.folder()));
    }
    List<String> limits = new ArrayList<>(gaps(summary));
    limits.addAll((labelled.isEmpty() ? ofProposals : ofLabels).limits());
    long unreviewed = scenes.stream().filter(it -> !it.trusted()).count();
    if (unreviewed > 0) {
      limits.add(
          "%d frames have machine labels that nobody has reviewed. Their questions may train; on test cameras they give agreement, not scores."
              .formatted(unreviewed));
    }
    if (!leaks.isEmpty()) {
      limits.add(
          "Frames kept from training because a validation or test frame has the same pixels: %d."
              .formatted(leaks.size()));
    }
    int overlap =
        Sets.intersection(cameras(scenes, sideOf, Side.TRAIN), cameras(scenes, sideOf, Side.TEST))
            .size();
    if (overlap > 0) {
      limits.add(
          "The published split is kept, but training sees %d of its %d test cameras."
              .formatted(overlap, cameras(scenes, sideOf, Side.TEST).size()));
    }
    return draft.freeze(revision, limits);
  }

  private static List<Scene> without(Set<Frame> frames, List<Scene> scenes) {
    return scenes.stream().filter(scene -> !frames.contains(scene.frame())).toList();
  }

  private static Set<String> cameras(List<Scene> scenes, Function<Frame, Side> sideOf, Side side) {
    return scenes.stream()
        .map(Scene::frame)
        .filter(frame -> sideOf.apply(frame) == side)
        .map(Frame::cluster)
        .collect(toSet());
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

package org.roadsight.jobs.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.questions.CameraSplit;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/**
 * The side of each frame. Every stage that needs one asks here, so that all agree, and so that no
 * held-out picture trains under another name.
 */
public final class Split {
  private final Map<String, Side> sides;
  private final Set<String> heldOutPixels;

  private Split(Map<String, Side> sides, List<Scene> all, Set<String> ofBenchmarks) {
    this.sides = sides;
    Stream<String> own =
        all.stream()
            .map(Scene::frame)
            .filter(frame -> placed(frame, sides).orElse(Side.TRAIN) != Side.TRAIN)
            .map(Frame::pixelHash);
    this.heldOutPixels = Stream.concat(own, ofBenchmarks.stream()).collect(toUnmodifiableSet());
  }

  /**
   * Places the cameras of these scenes that have no side yet. Those with trusted labels come first
   * and by themselves, so that each side gets its share of them whatever else there is.
   */
  public static Split of(Workspace workspace, List<Scene> labelled, List<Scene> others) {
    return of(workspace, workspace.frames().scenes(), labelled, others);
  }

  /** As above, for a caller that has read every scene of the workspace already. */
  static Split of(
      Workspace workspace, List<Scene> every, List<Scene> labelled, List<Scene> others) {
    Taxonomy taxonomy = workspace.taxonomy();
    List<Scene> all = Stream.concat(labelled.stream(), others.stream()).toList();
    Map<String, Side> given = CameraSplit.published(every);
    given
        .keySet()
        .retainAll(all.stream().map(it -> it.frame().cluster()).collect(toUnmodifiableSet()));
    given.putAll(workspace.cameras().sides());
    Map<String, Side> first = CameraSplit.place(labelled, given, taxonomy);
    return new Split(
        workspace.cameras().place(CameraSplit.place(all, first, taxonomy)),
        every,
        workspace.datasets().benchmarkTestPictures());
  }

  /** Places the camera of every scene, with the help of proposals where there are any. */
  public static Split ofAll(Workspace workspace, List<Scene> scenes) {
    Taxonomy taxonomy = workspace.taxonomy();
    Map<Boolean, List<Scene>> byLabels =
        scenes.stream().collect(partitioningBy(scene -> scene.isLabelled(taxonomy)));
    List<Scene> others = new ArrayList<>(requireNonNull(byLabels.get(false)));
    others.addAll(workspace.proposals().scenes(scenes, taxonomy));
    return of(workspace, requireNonNull(byLabels.get(true)), others);
  }

  /**
   * Whether any frame would be on the test side. It stores no side, so proposals can still balance
   * the real split.
   */
  public static boolean wouldTestAny(Workspace workspace, List<Scene> scenes) {
    Map<String, Side> sides =
        CameraSplit.place(scenes, workspace.cameras().sides(), workspace.taxonomy());
    return scenes.stream().anyMatch(it -> placed(it.frame(), sides).equals(Optional.of(Side.TEST)));
  }

  public Side sideOf(Frame frame) {
    return placed(frame, sides).orElseThrow();
  }

  /** The pixel hashes of all validation and test frames, labelled or not. */
  public Set<String> heldOutPixels() {
    return heldOutPixels;
  }

  /** Whether it is on the training side, with the very pixels of a validation or test frame. */
  boolean wouldLeak(Frame frame) {
    return sideOf(frame) == Side.TRAIN && heldOutPixels.contains(frame.pixelHash());
  }

  /** Those of the scenes that are on this side, without any that would leak. */
  public List<Scene> on(Side side, List<Scene> scenes) {
    return scenes.stream()
        .filter(scene -> sideOf(scene.frame()) == side && !wouldLeak(scene.frame()))
        .toList();
  }

  private static Optional<Side> placed(Frame frame, Map<String, Side> sides) {
    return Optional.ofNullable(frame.publishedSide())
        .or(() -> Optional.ofNullable(sides.get(frame.cluster())));
  }
}

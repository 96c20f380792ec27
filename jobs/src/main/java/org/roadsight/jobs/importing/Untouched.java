package org.roadsight.jobs.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Split;

/**
 * Frames whose label files came back just as a detector filled them in. Nothing tells a file that
 * was found right from one that nobody opened.
 */
record Untouched(List<Scene> training, List<Scene> heldOut) {
  /** Leaves room for tools that round to whole pixels, as a share of the picture. */
  private static final double ROUNDING = 0.005;

  static Untouched among(Map<Scene, Correction> returned, Workspace workspace) {
    List<Scene> same = new ArrayList<>();
    returned.forEach(
        (scene, correction) -> {
          if (workspace.proposals().prefills(scene.frame().id()).stream()
              .anyMatch(prefill -> areSame(prefill, correction.boxes()))) {
            same.add(scene);
          }
        });
    Split split = Split.of(workspace, List.of(), same);
    return new Untouched(
        same.stream().filter(it -> split.sideOf(it.frame()) == Side.TRAIN).toList(),
        same.stream().filter(it -> split.sideOf(it.frame()) != Side.TRAIN).toList());
  }

  /** Whether it has the boxes that it was exported with: its own, those proposed, or none. */
  static boolean isAsSent(Scene scene, Correction returned, Workspace workspace) {
    List<List<Label.Boxed>> prefills = workspace.proposals().prefills(scene.frame().id());
    boolean reviewedAlready = returned.over(scene).equals(scene);
    return !reviewedAlready
        && (prefills.isEmpty() ? List.of(scene.boxed().toList()) : prefills)
            .stream().anyMatch(sent -> areSame(sent, returned.boxes()));
  }

  private static boolean areSame(List<Label.Boxed> sent, List<Label.Boxed> back) {
    return sent.size() == back.size()
        && sent.stream().allMatch(one -> back.stream().anyMatch(other -> isSame(one, other)));
  }

  private static boolean isSame(Label.Boxed one, Label.Boxed other) {
    Box a = one.box();
    Box b = other.box();
    return one.className().equals(other.className())
        && DoubleStream.of(a.x1() - b.x1(), a.y1() - b.y1(), a.x2() - b.x2(), a.y2() - b.y2())
            .allMatch(shift -> Math.abs(shift) <= ROUNDING);
  }
}

package org.roadsight.app.console.frames;

import java.util.List;
import java.util.Map;
import org.roadsight.core.detection.Detection;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/** Stands in for a detector: it takes a frame's boxes away, and proposes the same ones. */
final class Proposing {
  private Proposing() {}

  static void insteadOfBoxes(Workspace workspace, Scene scene) {
    List<Label> tags = scene.labels().stream().filter(it -> !(it instanceof Label.Boxed)).toList();
    workspace
        .frames()
        .put(List.of(new StoredFrame(new Scene(scene.frame(), tags, Map.of()), "", 0.5)));
    List<Detection> boxes =
        scene.boxed().map(it -> new Detection(it.className(), it.box(), 0.9)).toList();
    var sightings =
        new Sightings(boxes, List.copyOf(scene.coverage().keySet()), Map.of(), null, null);
    workspace.proposals().put(Map.of(scene.frame(), new Proposal("test", sightings)));
  }
}

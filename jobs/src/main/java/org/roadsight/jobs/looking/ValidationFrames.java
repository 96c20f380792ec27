package org.roadsight.jobs.looking;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Spread;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/** Chooses the frames that thresholds are set on. It places no camera, and changes nothing. */
final class ValidationFrames {
  /** For each cause: of frames that show it, and of frames known not to. */
  private static final int MOST_WITH = 50;

  private static final int MOST_WITHOUT = 200;

  private ValidationFrames() {}

  /** Those of validation cameras with trusted labels, either the drawn or the filmed ones. */
  static List<Scene> in(Workspace workspace, boolean drawn, Set<String> learnt) {
    Map<String, Side> sides = workspace.cameras().sides();
    Set<String> drawnSources = workspace.sources().drawn();
    var views = new Views(workspace.cameras().all());
    Taxonomy taxonomy = workspace.taxonomy();
    return workspace.frames().scenes().stream()
        .filter(it -> isForValidation(it.frame(), sides) && it.trusted())
        .filter(it -> drawnSources.contains(it.frame().source()) == drawn)
        .filter(it -> !learnt.contains(it.frame().pixelHash()))
        .map(it -> views.apply(it, taxonomy))
        .toList();
  }

  /** Enough of them to judge each cause, spread over cameras and time. */
  static List<Scene> enough(List<Scene> scenes, List<SceneClass> causes) {
    List<Scene> spread = Spread.of(scenes);
    Set<Scene> chosen = new HashSet<>();
    for (SceneClass cause : causes) {
      spread.stream()
          .filter(it -> it.presence(cause) == Presence.YES)
          .limit(MOST_WITH)
          .forEach(chosen::add);
      spread.stream()
          .filter(it -> it.presence(cause) == Presence.NO)
          .limit(MOST_WITHOUT)
          .forEach(chosen::add);
    }
    return spread.stream().filter(chosen::contains).toList();
  }

  /** A published split overrules a camera's side, but no frame of a test camera is ever taken. */
  private static boolean isForValidation(Frame frame, Map<String, Side> sides) {
    Side camera = sides.get(frame.cluster());
    return frame.publishedSide() == null
        ? camera == Side.VALIDATION
        : frame.publishedSide() == Side.VALIDATION && camera != Side.TEST;
  }
}

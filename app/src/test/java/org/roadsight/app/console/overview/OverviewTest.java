package org.roadsight.app.console.overview;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.DrawnWorkspace;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.status.Inventory;
import org.roadsight.jobs.status.Status;

class OverviewTest {
  private static final Correction ONE_BICYCLE =
      new Correction(
          List.of(new Label.Boxed("bicycle", new Box(0.1, 0.1, 0.2, 0.2), Provenance.REVIEWER)),
          Map.of("bicycle", Coverage.COMPLETE, "car", Coverage.COMPLETE),
          Map.of("fog", Presence.YES));

  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path folder;

  @Test
  void changeByAnotherProgramShowsAtTheNextVisit() {
    Workspace workspace = DrawnWorkspace.copyTo(folder);
    try (var console = OpenConsole.on(folder)) {
      browser.open(console.url("/"));
      browser.awaitText(".next", "Tune a model");
      browser.awaitText(".chart", "localization");
      browser.screenshot("overview");

      String frame = workspace.frames().scenes().getFirst().frame().id();
      workspace.frames().correct(Map.of(frame, ONE_BICYCLE));
      browser.open(console.url("/"));
      String shown = browser.find("#overview:not([aria-busy])").getText();

      assertThat(shown).contains("Generate questions", "1 frame reviewed", "stale", "bicycle");
    }
  }

  @Test
  void countsAreThoseOfReadingEveryFrame() {
    Workspace workspace = DrawnWorkspace.copyTo(folder);
    List<StoredFrame> frames = workspace.frames().all();
    Scene first = frames.getFirst().scene();
    workspace.frames().put(frames.subList(3, 9));
    workspace
        .frames()
        .put(List.of(new StoredFrame(new Scene(first.frame(), List.of(), Map.of()), "", 0)));
    workspace.frames().correct(Map.of(frames.get(4).scene().frame().id(), ONE_BICYCLE));
    workspace.removals().removeFrames(List.of(frames.getLast().scene().frame().id()));

    Inventory inventory = Status.of(folder).inventory();

    assertThat(inventory.frames()).isEqualTo(29);
    assertThat(inventory.boxes()).isEqualTo(counted(workspace, true));
    assertThat(inventory.tags()).isEqualTo(counted(workspace, false));
  }

  private static Map<String, Integer> counted(Workspace workspace, boolean boxes) {
    return workspace.frames().scenes().stream()
        .flatMap(it -> it.labels().stream())
        .filter(it -> (it instanceof Label.Boxed) == boxes)
        .collect(toMap(Label::spelling, _ -> 1, Integer::sum));
  }
}

package org.roadsight.app.console.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.DrawnWorkspace;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.core.picture.Box;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.Workspace;

/** The grid and the box editor, in Chromium. */
class ReviewingTest {
  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path folder;
  private Workspace workspace;
  private OpenConsole console;

  @BeforeEach
  void open() {
    workspace = DrawnWorkspace.copyTo(folder.resolve("demo-workspace"));
    console = OpenConsole.on(workspace.folder());
  }

  @AfterEach
  void close() {
    browser.open("about:blank");
    console.close();
  }

  @Test
  void queueIsWorkedAndUndoneByKeysAloneAndAClashNamesTheOtherReviewer() {
    workspace.frames().scenes().stream()
        .filter(it -> it.boxed().count() > 3)
        .limit(3)
        .forEach(it -> Proposing.insteadOfBoxes(workspace, it));
    browser.openAs("Ana", console.url("/labels"));
    String first = shownFrame();
    int proposed = browser.all("#stage .proposed").size();
    browser.screenshot("label-review");

    browser.press(
        "j",
        "x",
        "z",
        "+",
        "+",
        "+",
        "n",
        "4",
        "e",
        Keys.RIGHT,
        "x",
        "u",
        "t",
        Keys.SPACE,
        Keys.ESCAPE);
    String night = browser.find("#tags [value=night]").getDomAttribute("data-says");
    browser.press(Keys.ENTER);
    browser.until("the next frame is shown", () -> !shownFrame().equals(first));

    Dossier stored = dossier(first);
    Label.Boxed drawn = stored.trusted().boxed().toList().getLast();
    assertThat(stored.trusted().boxed()).hasSize(proposed);
    assertThat(drawn.className()).isEqualTo("bus");
    assertThat((drawn.box().x2() - drawn.box().x1()) * stored.frame().width()).isBetween(1.0, 10.0);
    assertThat(stored.correction().tags()).containsEntry("night", Presence.valueOf(night));
    assertThat(stored.trusted().coverage()).containsEntry("car", Coverage.COMPLETE);

    blockUndo(true);
    browser.press("u");
    browser.awaitText(".toast.bad", "does not answer");
    blockUndo(false);
    browser.press("u");
    browser.awaitText(".toast", "Undone");
    assertThat(shownFrame()).isEqualTo(first);
    assertThat(dossier(first).correction()).isNull();

    var theirs = new Correction(List.of(), Map.of("car", Coverage.COMPLETE));
    workspace.edits().correct(first, dossier(first).revision(), theirs, "<b>Bo</b>");
    browser.press("a");
    browser.awaitText(".toast.conflict", "<b>Bo</b> changed this frame");
    assertThat(dossier(first).correction()).isEqualTo(theirs);
  }

  @Test
  void frameFromTheGridIsDrawnOnWithTheMouseAndUndoneFromItsHistory() {
    Scene scene = workspace.frames().scenes().getFirst();
    String id = scene.frame().id();
    browser.openAs("Ana", console.url("/frames"));
    browser.screenshot("frames");
    browser.press("1", scene.frame().camera());
    browser.awaitText(".pager", "of 6");
    assertThat(browser.driver().getCurrentUrl())
        .endsWith("/frames?camera=" + scene.frame().camera());
    browser.press(Keys.ESCAPE, "j", "e");
    assertThat(shownFrame()).isEqualTo(id);

    int width = browser.find("#stage img").getRect().getWidth();
    new Actions(browser.driver())
        .moveToElement(browser.find("#stage"))
        .keyDown(Keys.SHIFT)
        .clickAndHold()
        .moveByOffset(80, 60)
        .release()
        .keyUp(Keys.SHIFT)
        .clickAndHold()
        .moveByOffset(20, 0)
        .release()
        .moveByOffset(-50, -30)
        .clickAndHold()
        .moveByOffset(-40, 0)
        .release()
        .perform();
    browser.press(Keys.ENTER);
    browser.until("the next frame is shown", () -> !shownFrame().equals(id));

    Box drawn = dossier(id).trusted().boxed().toList().getLast().box();
    assertThat((drawn.x1() - 0.5) * width).isCloseTo(-40, within(2.0));
    assertThat((drawn.x2() - 0.5) * width).isCloseTo(60, within(2.0));

    browser.open(console.url("/frames?review=reviewed"));
    browser.awaitText(".pager", "of 1");
    browser.press("j", Keys.ENTER);
    browser.awaitText("#labels", "reviewer");
    browser.awaitText(".questions", "?");
    browser.find(".history button").click();
    browser.awaitText(".history", "Undid");
    assertThat(dossier(id).trusted()).isEqualTo(scene);
  }

  @Test
  void maskAndMaskZoneAreConfirmedAndLeaveNoOldPictureToFetch() {
    Frame frame = workspace.frames().scenes().getFirst().frame();
    String thumbnail = PicturesArea.thumbnail(frame.pixelHash());
    browser.openAs("Ana", console.url("/frames/redaction"));
    browser.find("#stage img");
    assertThat(fetch(thumbnail)).isEqualTo("200 no-store");

    browser.press("n", "m");
    browser.awaitText("#confirm", "cannot be undone");
    browser.press(Keys.ESCAPE);
    assertThat(workspace.edits().history(Edit.Kind.MASK, frame.id())).isEmpty();
    browser.press("m");
    // Escape and m, so fast that the dialog is open again before it has told of closing.
    browser
        .driver()
        .executeScript(
            "arguments[0].requestClose(); arguments[1].click()",
            browser.find("#confirm"),
            browser.find("#mask"));
    browser.press("y");
    browser.awaitText(".history", "Ana");
    assertThat(workspace.edits().history(Edit.Kind.MASK, frame.id())).hasSize(1);
    browser.until("the old thumbnail is gone", () -> fetch(thumbnail).startsWith("404"));
    assertThat(fetch(PicturesArea.picture(frame.pixelHash()))).startsWith("404");

    Path last =
        workspace
            .frames()
            .pictureFile(
                workspace.frames().ofCamera(frame.camera()).getLast().scene().frame().pixelHash());
    browser.open(console.url(CameraPage.address(frame.camera())));
    browser.find("#stage img");
    browser.press("n", "3", "v", Keys.UP, "t", "<i>Bridge</i>", Keys.ENTER);
    browser.awaitText("#confirm", "every frame of this camera: 6");
    browser.press("y");
    browser.awaitText(".history", "Changed name, zones");
    browser.until("the zone has reached the frames", () -> !Files.exists(last));
    Camera camera = workspace.cameras().all().get(frame.camera());
    assertThat(camera.name()).contains("<i>Bridge</i>");
    assertThat(camera.zones(Zone.Kind.MASK).getLast().corners()).hasSize(5);

    browser.open(console.url("/frames/cameras"));
    browser.awaitText("table", "<i>Bridge</i>");
  }

  private static void blockUndo(boolean blocked) {
    browser.driver().executeCdpCommand("Network.enable", Map.of());
    browser
        .driver()
        .executeCdpCommand(
            "Network.setBlockedURLs",
            Map.of("urls", blocked ? List.of("*/frames/undo*") : List.of()));
  }

  private Dossier dossier(String id) {
    return workspace.catalogue().dossier(id).orElseThrow();
  }

  private static String shownFrame() {
    browser.find("#stage img");
    return browser.find("#title").getDomAttribute("href").substring("/frames/".length());
  }

  private static String fetch(String path) {
    return (String)
        browser
            .driver()
            .executeScript(
                "return fetch(arguments[0]).then(it => `${it.status} ${it.headers.get('Cache-Control')}`)",
                path);
  }
}

package org.roadsight.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;

/** What the console's frame gives every area, tried on a small one. */
class ConsoleTest {
  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path folder;

  record Trial(String name, Pager pager) {}

  private static final class TrialArea implements Area {
    @Override
    public void register(Routes routes) {
      routes.get(
          "/wall",
          visit ->
              visit.page(
                  "Trial", "trial/trial", new Trial(visit.user().name(), Pager.of(visit, 10, 25))));
      routes.post("/wall/accept", visit -> visit.toast("Stored “<b>é</b>”."));
      routes.post(
          "/wall/clash",
          _ -> {
            throw Problem.conflict("Someone rejected <i>this</i>.");
          });
    }
  }

  @Test
  void emptyFolderSaysHowToStartAndFillsWithoutARestart() {
    try (var console = OpenConsole.on(folder)) {
      browser.open(console.url("/"));
      browser.awaitText("main", "roadsight import");
      assertThat(folder).isEmptyDirectory();

      DrawnWorkspace.copyTo(folder);
      browser.open(console.url("/"));
      browser.awaitText("main", "5 cameras");
    }
  }

  @Test
  void sharedLinkAsksForANameOnceAndIsThenWorkedByKeys() {
    try (var console = OpenConsole.on(folder, new TrialArea())) {
      browser.open(console.url("/wall?page=2&q=a%26b"));
      browser.find("[name=name]").sendKeys("Zoë O'Neil", Keys.ENTER);
      browser.awaitText("h1", "Zoë O'Neil");
      browser.awaitText(".pager", "11–20 of 25");

      browser.press("a");
      browser.awaitText(".toast.good", "Stored “<b>é</b>”.");
      browser.press("c");
      browser.awaitText(".toast.conflict", "Someone rejected <i>this</i>.");
      browser.press("?");
      browser.awaitText("#keys", "Accept");
      browser.screenshot("keys");
      browser.press(Keys.ESCAPE, "]");
      browser.awaitText(".pager", "21–25 of 25");
      assertThat(browser.driver().getCurrentUrl()).endsWith("/wall?q=a%26b&page=3");

      browser.press("g", "o");
      browser.awaitText("[aria-current]", "Overview");
      browser.open(console.url("/nowhere"));
      browser.awaitText("h1", "Not found");
    }
  }
}

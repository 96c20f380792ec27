package org.roadsight.app.console.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.roadsight.app.cli.Background;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.DrawnWorkspace;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.background.Job;
import org.roadsight.jobs.background.Jobs;
import org.roadsight.jobs.background.Launcher;

/** With real child processes, and a tiny model. */
class RunPagesTest {
  private static final Launcher LAUNCHER = new Launcher(Background.class);

  @RegisterExtension static final Browser browser = new Browser();
  @TempDir static Path folder;
  private static Workspace workspace;
  private static OpenConsole console;

  @BeforeAll
  static void open() throws IOException {
    workspace = DrawnWorkspace.copyTo(folder);
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("models")).resolve("tiny"),
        Path.of("../fixtures/tiny-smolvlm").toRealPath());
    console = OpenConsole.on(folder, new RunsArea(LAUNCHER));
  }

  @AfterAll
  static void close() {
    console.close();
    var jobs = new Jobs(workspace, LAUNCHER);
    jobs.page(0, 10).forEach(it -> jobs.stop(it, "test", true));
  }

  private static Job latest() {
    return new Jobs(workspace, LAUNCHER).page(0, 1).getFirst();
  }

  @Test
  void trainingIsWatchedStoppedTakenUpAfterARestartAndSeenToDie() {
    browser.openAs("Kim", console.url("/runs/new/train?model=models/tiny&frames=4&epochs=1000"));
    browser.find("[name=name]").sendKeys("long", Keys.ENTER);
    browser.awaitText("#pace", "Training");
    browser.find(".curve polyline");
    browser.awaitText("#pace", " left");
    browser.screenshot("job");
    browser.press("x");
    browser.awaitText("#state", "stopped");
    browser.awaitText(".facts", "Stopped by\nKim");

    browser.press("c");
    browser.awaitText(".facts", "Goes on from");
    console.close();
    console = OpenConsole.on(folder, new RunsArea(LAUNCHER));
    browser.openAs("Sam", console.url("/runs/new/train"));
    browser.find(".primary").click();
    browser.awaitText(".toast", "train is running already");
    browser.open(console.url("/runs/jobs/" + latest().number()));
    browser.awaitText("#notes", "Going on with long from step");

    latest().order().process().alive().orElseThrow().destroyForcibly();
    browser.awaitText("#state", "died");
    browser.open(console.url("/runs/training/long"));
    browser.awaitText("#state", "unfinished");
  }

  @Test
  void failureIsToldInTheCommandsWords() {
    browser.openAs("Kim", console.url("/runs/new/generate"));
    browser.find("[name=sample]").sendKeys("--help", Keys.ENTER);
    browser.awaitText(".toast", "takes a whole number above 0");
    browser.find("[name=sample]").clear();
    browser.find("[name=sample]").sendKeys("3", Keys.ENTER);

    browser.awaitText("#failure", "--sample tries a writer");
    assertThat(latest().state()).isEqualTo(Job.State.FAILED);
  }

  @Test
  void scoreLeadsToItsAnswersAndToTheReport() {
    browser.openAs("Kim", console.url("/runs/new/eval?models=models/tiny"));
    browser.find("[name=frames]").sendKeys("2", Keys.ENTER);
    browser.awaitText("#state", "done");
    browser.find("a.primary").click();
    String questions = browser.find(".scores tbody th small").getText().replace(" questions", "");
    String report = browser.find(".files a").getDomProperty("href");

    browser.find(".scores tbody td.untuned a").click();
    browser.awaitText(".pager", "of " + questions);
    browser.find("[name=show] [value=wrong]").click();
    browser.until(
        "the address has the filter",
        () -> browser.driver().getCurrentUrl().contains("show=wrong"));
    browser.until(
        "a picture has loaded",
        () -> !"0".equals(browser.find(".case img").getDomProperty("naturalWidth")));
    assertThat(browser.all(".case .chosen + dd + dd .badge"))
        .isNotEmpty()
        .map(WebElement::getText)
        .containsOnly("0.00");

    browser.open(report);
    browser.awaitText("#tasks", "Recognition");
  }
}

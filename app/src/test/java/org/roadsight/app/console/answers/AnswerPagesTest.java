package org.roadsight.app.console.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.DrawnWorkspace;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.judging.AuditFindings;
import org.roadsight.data.judging.Hearing;
import org.roadsight.data.judging.Rubric;
import org.roadsight.data.judging.Ruling;
import org.roadsight.data.judging.Verdict;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Item;
import org.roadsight.jobs.judging.AuditJob;
import org.roadsight.jobs.report.Report;
import org.roadsight.jobs.writing.AnswerReview;
import org.roadsight.jobs.writing.Writer;
import org.roadsight.jobs.writing.WritingJob;

class AnswerPagesTest {
  @RegisterExtension static final Browser browser = new Browser();
  @TempDir static Path folder;
  private static Workspace workspace;
  private static OpenConsole console;

  @BeforeAll
  static void open() {
    workspace = DrawnWorkspace.copyTo(folder);
    new WritingJob(workspace, 0, Progress.SILENT)
        .sample(
            List.of(new Scribe("one", "yes").writer(), new Scribe("two", "no").writer()),
            Writer.Style.JSON,
            6);
    console = OpenConsole.on(folder);
  }

  @AfterAll
  static void close() {
    console.close();
  }

  /** Presses the key, and waits for the page's next item. */
  private static void decide(String key) {
    String before = browser.driver().getCurrentUrl();
    browser.press(key);
    browser.until("another item is shown", () -> !before.equals(browser.driver().getCurrentUrl()));
  }

  private static Item head(String reviewer) {
    return new AnswerReview(workspace, reviewer).next(AnswerReview.Cursor.START).orElseThrow();
  }

  @Test
  void reviewerAcceptsAmendsRejectsAndUndoesByKeys() {
    browser.openAs("Kim", console.url("/answers"));
    assertThat(browser.all(".draft"))
        .hasSize(2)
        .allMatch(it -> it.getText().contains(Scribe.MARKUP));
    assertThat(browser.all(".draft img")).isEmpty();

    decide("2");
    browser.press("e");
    browser.find("[name=answer]").clear();
    browser.press("e", "Perhaps", Keys.ESCAPE, "a");
    browser.awaitText(".toast", "Begin it with \"Yes.\" or \"No.\"");
    browser.find("[name=answer]").clear();
    browser.press("e", "No. It is a gantry.");
    browser.awaitText(".accept", "Amend");
    new Actions(browser.driver())
        .keyDown(Keys.CONTROL)
        .sendKeys(Keys.ENTER)
        .keyUp(Keys.CONTROL)
        .perform();
    browser.awaitText("#latest", "amended");
    browser.press("n", "Too dark", Keys.ESCAPE);
    decide("r");
    decide("s");
    List<Item> decided = workspace.standings().decidedBy("kim", 9);
    assertThat(decided)
        .map(it -> it.decisions().getLast())
        .extracting(
            Decision::verdict,
            Decision::note,
            it -> it.response() == null ? "" : it.response().text())
        .containsExactly(
            tuple(Decision.Verdict.REJECT, "Too dark", ""),
            tuple(Decision.Verdict.AMEND, "", "No. It is a gantry."),
            tuple(Decision.Verdict.ACCEPT, "", "No. The sign says " + Scribe.MARKUP));

    decide("u");
    assertThat(browser.driver().getCurrentUrl()).endsWith("/items/" + decided.getFirst().id());
    assertThat(workspace.standings().decidedBy("kim", 9)).hasSize(2);
  }

  @Test
  void decisionsMadeMeanwhileAreNeverReplacedUnnoticed() {
    browser.openAs("Sam", console.url("/answers"));
    Item item = head("Sam");
    new AnswerReview(workspace, "Lee").answer(item, item.version(), "Yes. A footbridge.", "");
    decide("1");
    browser.awaitText(".notice", "Meanwhile Lee amended the last item");

    Item next = head("Sam");
    new AnswerReview(workspace, "Sam").reject(next, next.version(), "");
    browser.press("a");
    browser.awaitText(".toast.conflict", "Sam has decided this otherwise");

    browser.open(console.url("/answers/items/" + item.id()));
    assertThat(browser.all("#result li")).hasSize(1);
    browser.open(console.url("/answers/agreement"));
    browser.awaitText("#pairs", "lee and sam 1 1 100.0%");
  }

  @Test
  void auditInTheConsoleAndOnSheetsIsOneAudit() throws IOException {
    Path report = workspace.reports().resolve("judged.html");
    AtomicFiles.write(report, new byte[0]);
    Ruling.write(
        Report.folderOf(report).resolve(Ruling.FILE),
        IntStream.range(0, 2)
            .mapToObj(
                it ->
                    new Ruling(
                        "secret-model",
                        "q" + it,
                        "reasoning",
                        1.0,
                        new Verdict(
                            "judge",
                            new Hearing(Rubric.MITS, "Why?", List.of("Rain."), Scribe.MARKUP),
                            "",
                            "1",
                            "Both name it.",
                            null,
                            "")))
            .toList());
    var job = new AuditJob(report, Progress.SILENT);

    browser.openAs("Kim", console.url("/answers/audits"));
    browser.find("a.card").click();
    browser.find("[name=auditors]").sendKeys(Keys.END, ", Sam", Keys.ENTER);
    browser.awaitText(".primary", "Audit the 2 left");
    Files.writeString(job.folder().resolve("Kim.csv"), "verdict,reasonable\n1,yes\n");
    Files.writeString(job.folder().resolve("Sam.csv"), "verdict,reasonable\n1,yes\n2,yes\n");
    job.read();
    browser.open(console.url("/answers/audits/judged/1"));
    assertThat(browser.find("main").getText())
        .contains(Scribe.MARKUP, "You found it reasonable")
        .doesNotContain("secret-model");
    browser.screenshot("verdict");
    decide("n");
    decide("u");
    browser.awaitText(".notice", "You found it reasonable");
    browser.press("c", "Too kind", Keys.ESCAPE);
    decide("n");
    decide("y");

    browser.awaitText("#findings", "50.0%");
    browser.awaitText(".objection", "Too kind");
    browser.screenshot("audit");
    AuditFindings afterOldSheets = job.read().findings();
    assertThat(afterOldSheets.disputed()).containsExactly(1);
  }
}

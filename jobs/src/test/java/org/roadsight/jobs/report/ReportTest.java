package org.roadsight.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.jobs.report.ScriptedExam.RAMBLING;
import static org.roadsight.jobs.report.ScriptedExam.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.engine.training.Losses;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.TrainingRun;

class ReportTest {
  private static final String MARKUP = "\"><script>alert('{{dataset}}')</script>&amp;";

  @TempDir Path folder;
  private final List<String> loaded = new ArrayList<>();

  private Document render(Evaluation evaluation, List<TrainingRun> runs, String... notices)
      throws IOException {
    Path file = folder.resolve("reports/report.html");
    new Report(
            new Assessment(Optional.of(evaluation), Optional.empty(), List.of(notices)),
            runs,
            List.of())
        .write(
            file,
            frame -> {
              loaded.add(frame);
              return Optional.of(new Picture(1280, 8, new byte[3 * 1280 * 8]));
            });
    return Jsoup.parse(file);
  }

  private static Evaluation perfectlyTuned(int cameras) {
    return new ScriptedExam(cameras, "c").tuned("run", RAMBLING, RIGHT);
  }

  private static TrainingRun run(String name, List<Double> losses) {
    var order =
        new TrainingRun.Order(
            "base", "", null, null, new Recipe("default", null, List.of()), null, null, false, 0);
    return new TrainingRun(
        name,
        order,
        new TrainingRun.Plan(
            70,
            0,
            70,
            List.of(new TrainingRun.StagePlan("", 1400, 0, losses.size(), List.of())),
            "",
            1),
        125,
        List.of(new Losses(losses, new TreeMap<>())),
        null);
  }

  @Test
  void itSaysWhatWasTestedAndWhatTheReaderMustKnow() throws IOException {
    Document page = render(perfectlyTuned(5), List.of(), "This footage is drawn.");

    assertThat(page.select("header").text())
        .contains(
            "60 questions about 20 of the 1,200 test frames, from 5 cameras", "yard", "c0ffee");
    assertThat(page.select(".notice").eachText()).containsExactly("This footage is drawn.");
    assertThat(page.select("#limits").text())
        .contains("the labels leave out", "Buses cannot be tested.");
  }

  @Test
  void everyTableHasBlindBesideTheModels() throws IOException {
    Document page = render(perfectlyTuned(5), List.of());

    for (String section : List.of("tasks", "category", "camera", "source")) {
      assertThat(page.expectFirst("#" + section + " table").select("thead th").eachText())
          .containsExactly("blind in-domain", "untuned zero-shot", "tuned in-domain");
    }
    // Counting: blind is right about three frames in four, and never when there is a car.
    List<Element> rows = page.expectFirst("#tasks tbody").children();
    assertThat(rows.get(1).select("td b").eachText()).containsExactly("0.75", "0.00", "1.00");
    assertThat(rows.get(1).expectFirst("td").text()).isEqualTo("0.75 0.75 to 0.75");
    assertThat(rows.get(2).expectFirst("th").text()).isEqualTo("without “none” 5 questions");
  }

  @Test
  void fourCamerasGetNoInterval() throws IOException {
    Document page = render(perfectlyTuned(4), List.of());

    assertThat(page.select("#tasks td small").eachText()).containsOnly("too few cameras");
  }

  @Test
  void whatCouldNotBeScoredIsCountedAndNotShownAsZero() throws IOException {
    var exam =
        new ScriptedExam(5, "c").add("c0", 1, Task.REASONING, new Reference.Text("Why not."));
    Document page = render(exam.tuned("run", RAMBLING, RIGHT), List.of());

    assertThat(page.expectFirst("#tasks tr:contains(Reasoning)").select("td").eachText())
        .containsOnly("– 1 unscored");
  }

  @Test
  void casesAreFewSpreadOverCamerasAndEmbedEachPictureOnce() throws IOException {
    Document page = render(perfectlyTuned(50), List.of());

    Element fixed = page.expectFirst("h3:contains(Localization: fixed by tuning) + .gallery");
    assertThat(fixed.select("small").eachText()).hasSize(3).doesNotHaveDuplicates();
    assertThat(fixed.select("rect.truth").eachAttr("width"))
        .containsExactly("40.0%", "40.0%", "40.0%");
    assertThat(fixed.select("rect.tuned")).hasSize(3);
    assertThat(page.expectFirst("h3:contains(Counting: both models fail)").text())
        .endsWith("0 of 200 questions");
    assertThat(loaded).doesNotHaveDuplicates().hasSameSizeAs(page.select("image"));
    assertThat(page.select("image").eachAttr("width")).containsOnly("640");
    assertThat(page.select("use").eachAttr("href")).allMatch(id -> page.selectFirst(id) != null);
  }

  @Test
  void namesAndRepliesStayTextAndNothingIsFetched() throws IOException {
    Evaluation evaluation = new ScriptedExam(5, MARKUP).tuned(MARKUP, _ -> MARKUP, RIGHT);
    Document page = render(evaluation, List.of(run(MARKUP, List.of(2.0, 1.0))), MARKUP);

    assertThat(page.select("script, link, [src]")).isEmpty();
    assertThat(page.select("[href]").eachAttr("href"))
        .allMatch(to -> to.startsWith("#") || to.startsWith("data:"));
    for (String place :
        List.of(
            ".notice", ".verdict h2", "#camera tbody th", ".training h2", ".case p", ".case dl")) {
      assertThat(page.expectFirst(place).text()).as(place).contains(MARKUP);
    }
  }

  @Test
  void theLossCurveRunsFromTheFirstStepToTheLast() throws IOException {
    Document page = render(perfectlyTuned(5), List.of(run("run", List.of(2.0, 1.0, 0.5))));

    assertThat(page.expectFirst("polyline").attr("points"))
        .isEqualTo("0.00,0.00 50.00,50.00 100.00,75.00");
    assertThat(page.select(".training dl").text())
        .contains("Frames 70", "Questions 1,400", "2 min 5 s");
  }

  @Test
  void aLongRunIsDrawnWithFewPoints() throws IOException {
    Document page =
        render(perfectlyTuned(5), List.of(run("run", Collections.nCopies(100_000, 1.0))));

    assertThat(page.expectFirst("polyline").attr("points").split(" ", -1)).hasSize(200);
  }

  @Test
  void withoutATunedModelItShowsWhatTheOneModelFails() throws IOException {
    Document page = render(new ScriptedExam(5, "c").untuned(RAMBLING), List.of());

    assertThat(page.select("#cases h3").eachText())
        .hasSize(3)
        .allMatch(title -> title.contains("the model fails"));
  }
}

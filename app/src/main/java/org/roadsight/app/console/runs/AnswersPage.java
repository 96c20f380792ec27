package org.roadsight.app.console.runs;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.scoring.Outcome;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Selection;
import org.roadsight.data.workspace.MarkFile;
import org.roadsight.jobs.report.Answered;
import org.roadsight.jobs.report.Column;
import org.roadsight.jobs.report.Results;

/** All that answers.html shows: a page of the questions behind a score, and the filters. */
record AnswersPage(
    Opened opened,
    Selection selection,
    List<Option> models,
    List<Option> baselines,
    List<Option> outcomes,
    List<Option> tasks,
    List<AnswerCard> cards,
    Pager pager) {
  private static final int CARDS = 12;
  private static final Map<Outcome, String> OUTCOMES =
      ImmutableMap.of(
          Outcome.ANY,
          "All",
          Outcome.WRONG,
          "Wrong only",
          Outcome.RIGHT,
          "Right only",
          Outcome.UNSCORED,
          "Unscored",
          Outcome.BETTER,
          "Better than the other",
          Outcome.WORSE,
          "Worse than the other");

  record Option(String value, String title, boolean chosen) {}

  static AnswersPage of(Opened opened, Visit visit) {
    List<Column> columns = opened.summary().models();
    int model = visit.field("model").map(it -> place(columns, it)).orElse(usual(columns));
    int baseline = visit.field("over").map(it -> place(columns, it)).orElse(-1);
    Predicate<Outcome> possible = it -> baseline >= 0 || !it.needsBaseline();
    Outcome outcome = visit.choice("show", Outcome.class).filter(possible).orElse(Outcome.ANY);
    Selection selection = Opened.selection(visit);
    MarkFile.Found<Answered> found =
        opened
            .results()
            .answers(
                new MarkFile.Filter(selection, outcome, model, baseline),
                Pager.offset(visit, CARDS),
                CARDS);
    Map<String, String> pixels =
        visit
            .workspace()
            .frames()
            .pixelHashes(found.page().stream().flatMap(it -> it.frames().stream()).toList());
    return new AnswersPage(
        opened,
        selection,
        options(columns, model),
        options(columns, baseline),
        OUTCOMES.entrySet().stream()
            .filter(it -> possible.test(it.getKey()))
            .map(
                it ->
                    new Option(
                        it.getKey().name().toLowerCase(Locale.ROOT),
                        it.getValue(),
                        it.getKey() == outcome))
            .toList(),
        opened.summary().tasks().stream()
            .map(it -> new Option(it.key(), it.key().replace('_', ' '), it == selection.task()))
            .toList(),
        Lists.transform(found.page(), it -> AnswerCard.of(it, columns, model, baseline, pixels)),
        Pager.of(visit, CARDS, found.total()));
  }

  boolean agreement() {
    return opened.kind() == Results.Kind.AGREEMENT;
  }

  private static List<Option> options(List<Column> columns, int chosen) {
    return IntStream.range(0, columns.size())
        .mapToObj(
            it -> new Option(columns.get(it).model(), columns.get(it).heading(), it == chosen))
        .toList();
  }

  /** The tuned model, or else the last. */
  private static int usual(List<Column> columns) {
    int tuned = Lists.transform(columns, Column::role).indexOf(Role.TUNED.key());
    return tuned < 0 ? columns.size() - 1 : tuned;
  }

  private static int place(List<Column> columns, String model) {
    int place = Lists.transform(columns, Column::model).indexOf(model);
    if (place < 0) {
      throw Problem.notFound("These results have no model called %s.".formatted(model));
    }
    return place;
  }
}

package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.data.workspace.StandingStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Decision.Verdict;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.Panel;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.Vote;
import org.roadsight.jobs.writing.AnswerReview.Cursor;

class AnswerReviewTest {
  @TempDir private Path folder;
  private Motorway road;
  private AnswerReview kim;
  private AnswerReview sam;

  @BeforeEach
  void write() {
    road = Motorway.in(folder);
    road.write(new ScriptedWriter("a"));
    kim = new AnswerReview(road.workspace(), "Kim");
    sam = new AnswerReview(road.workspace(), "Sam");
  }

  private static Item head(AnswerReview review) {
    return review.next(Cursor.START).orElseThrow();
  }

  private static String proposal(Item item) {
    return item.proposal().orElseThrow().text();
  }

  private List<Item> all() {
    return Stream.of(Item.Place.values())
        .flatMap(it -> road.workspace().reviews().page(it, 0, 1000).stream())
        .toList();
  }

  @Test
  void twoReviewersOfOneItemAreBothKeptAndTheSecondIsTold() {
    Item item = head(kim);
    kim.answer(item, 0, proposal(item), "");
    AnswerReview.Cast second = sam.reject(item, 0, "blurred");

    assertThat(second.unseen())
        .singleElement()
        .matches(it -> it.isBy("kim") && it.verdict() == Verdict.ACCEPT);
    assertThat(second.item().state()).isEqualTo(State.DISPUTED);
    assertThat(head(kim).id()).isNotEqualTo(item.id());
    assertThat(head(new AnswerReview(road.workspace(), "Lee")).id()).isEqualTo(item.id());
    assertThat(kim.reject(item, 0, "").outcome()).isEqualTo(Vote.Outcome.CONFLICT);
  }

  @Test
  void undoneItemIsBackInTheQueueAfterARestart() {
    Item item = head(kim);
    kim.reject(item, 0, "");
    var again = new AnswerReview(Workspace.open(folder), "KIM");
    Item last = again.workspace().standings().decidedBy("KIM", 1).getFirst();
    again.undo(last, last.version());

    assertThat(head(again).id()).isEqualTo(item.id());
    assertThat(again.workspace().standings().panel().reviewers()).isEmpty();
  }

  @Test
  void itemWhoseLabelsChangeLeavesTheQueue() {
    Item item = head(kim);
    String frame = item.subject().frames().getFirst();
    road.label(Integer.parseInt(frame.substring(1)), 3);

    assertThat(head(kim).subject().frames()).doesNotContain(frame);
    assertThat(kim.item(item.id()).orElseThrow().state()).isEqualTo(State.STALE);
  }

  @Test
  void riskAnalysisKeepsTheThreeMostTypicalAnswers() {
    Item item =
        all().stream()
            .filter(it -> it.kind() == Kind.RISK && !it.proposal().orElseThrow().risks().isEmpty())
            .findFirst()
            .orElseThrow();
    List<String> endings =
        List.of(
            " Slow down now.",
            " Slow down now, please.",
            " Slow down.",
            " Quite another sentence with words of its own.");
    for (String ending : endings) {
      var reviewer = new AnswerReview(road.workspace(), "r" + endings.indexOf(ending));
      assertThat(reviewer.answer(item, 0, proposal(item) + ending, "").verdict())
          .isEqualTo(Verdict.AMEND);
    }

    assertThat(kim.result(kim.item(item.id()).orElseThrow()))
        .extracting(Response::text)
        .hasSize(3)
        .allMatch(it -> it.contains("Slow down"));
  }

  @Test
  void keptCountsAreThoseOfTheItemsAfterAnyDecisions() {
    var random = new Random(1);
    List<Item> some = all().stream().filter(it -> it.kind().isYesOrNo()).limit(8).toList();
    for (int turn = 0; turn < 60; turn++) {
      AnswerReview who = random.nextBoolean() ? kim : sam;
      Item item =
          road.workspace()
              .reviews()
              .items(List.of(some.get(random.nextInt(some.size())).id()))
              .getFirst();
      var _ =
          switch (random.nextInt(4)) {
            case 0 -> who.answer(item, item.version(), "Yes.", "");
            case 1 -> who.answer(item, item.version(), "No.", "");
            case 2 -> who.reject(item, item.version(), "");
            default -> who.undo(item, item.version());
          };
    }

    Map<State, Long> counted = new HashMap<>(road.workspace().writingTally().summary().items());
    counted.remove(State.STALE);
    assertThat(
            road.workspace().standings().counts().stream()
                .filter(it -> it.items() != 0)
                .collect(toMap(StandingStore.Count::state, StandingStore.Count::items, Long::sum)))
        .isEqualTo(counted);
    var twice = all().stream().map(Item::decisions).filter(it -> it.size() == 2).toList();
    long same =
        twice.stream()
            .filter(it -> Objects.equals(it.get(0).response(), it.get(1).response()))
            .count();
    assertThat(road.workspace().standings().panel().pairs())
        .containsExactly(new Panel.Pair("kim", "sam", twice.size(), (int) same));
  }
}

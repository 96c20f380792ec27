package org.roadsight.data.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.data.writing.Decision.Verdict.AMEND;
import static org.roadsight.data.writing.Decision.Verdict.REJECT;
import static org.roadsight.data.writing.Decision.Verdict.UNDO;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;

class ItemTest {
  private static final Subject SUBJECT =
      new Subject(
          DatasetFrame.of(new Frame("f", "f", "s", "f", "c", null, 1, 1, null), Side.TRAIN),
          List.of("f"),
          "f",
          "",
          null);

  @ParameterizedTest
  @CsvSource({
    "y,ACCEPTED",
    "x,REJECTED",
    "yn,DISPUTED",
    "yx,DISPUTED",
    "yny,ACCEPTED",
    "xyx,REJECTED",
    "ynx,DISPUTED"
  })
  void reviewersSettleAnItemByMajorityInAnyOrder(String votes, State expected) {
    List<Decision> decisions = new ArrayList<>();
    for (int vote : votes.chars().toArray()) {
      String name = "r" + decisions.size();
      decisions.add(
          vote == 'x'
              ? decision(name, REJECT, null)
              : decision(name, AMEND, Response.yesOrNo(vote == 'y', "")));
    }
    var random = new Random(0);
    for (int round = 0; round < 10; round++) {
      Collections.shuffle(decisions, random);
      Item item = item(List.of(), decisions);

      assertThat(item.state()).isEqualTo(expected);
      assertThat(item.references()).hasSize(expected == State.ACCEPTED ? 1 : 0);
    }
  }

  @Test
  void answersRankByLikenessAndADissenterIsNoReference() {
    Response odd = risk("A", null, "Lorries queue.");
    Response central = risk("A", null, "Cars and lorries queue before the exit.");
    Response near = risk("A", "City", "Cars queue before the exit.");
    Response dissent = risk("B", null, "Cars and lorries queue before the exit.");

    Item item =
        item(
            List.of(),
            List.of(
                decision("a", AMEND, odd),
                decision("b", AMEND, dissent),
                decision("c", AMEND, near),
                decision("d", AMEND, central)));

    assertThat(item.references()).containsExactly(central, near, odd);
  }

  @Test
  void writersWhoNameDifferentDirectionsAreInDisputeAndTrainNothing() {
    Item item =
        item(List.of(draft(risk("A", "City", "")), draft(risk("A", "Airport", ""))), List.of());

    assertThat(item.place()).isEqualTo(Item.Place.DISPUTED);
    assertThat(item.references()).isEmpty();
    assertThat(
            item(List.of(draft(risk("A", "City", "")), draft(risk("A", null, ""))), List.of())
                .state())
        .isEqualTo(State.UNREVIEWED);
  }

  @Test
  void undoBringsBackTheReviewersEarlierDecision() {
    Decision first = decision("Kim", AMEND, Response.yesOrNo(true, ""));
    Item item = item(List.of(), List.of(first, decision("kim", REJECT, null)));

    assertThat(item.state()).isEqualTo(State.REJECTED);
    assertThat(item.after(decision("KIM", UNDO, null)).decisions()).containsExactly(first);
  }

  @Test
  void voteConflictsOnlyWithItsOwnReviewersUnseenDecision() {
    Item item = item(List.of(), List.of(decision("a", AMEND, Response.yesOrNo(true, ""))));

    assertThat(new Vote(1, 0, decision("a", REJECT, null)).on(item))
        .isEqualTo(Vote.Outcome.CONFLICT);
    assertThat(new Vote(1, 1, decision("a", REJECT, null)).on(item))
        .isEqualTo(Vote.Outcome.RECORDED);
    assertThat(new Vote(1, 0, decision("b", REJECT, null)).on(item))
        .isEqualTo(Vote.Outcome.RECORDED);
    assertThat(new Vote(1, 0, item.history().getFirst()).on(item))
        .isEqualTo(Vote.Outcome.UNCHANGED);
    assertThat(new Vote(1, 1, decision("b", UNDO, null)).on(item))
        .isEqualTo(Vote.Outcome.UNCHANGED);
  }

  private static Item item(List<Draft> drafts, List<Decision> history) {
    return new Item(1, SUBJECT, false, Kind.RISK, "?", drafts, history);
  }

  private static Draft draft(Response response) {
    return new Draft("w", Kind.RISK, "?", response, null);
  }

  private static Response risk(String camera, String direction, String text) {
    return new Response(
        text, null, List.of(new Risk(camera, "heavy traffic", List.of(), direction)));
  }

  private static Decision decision(String reviewer, Decision.Verdict verdict, Response response) {
    return new Decision(reviewer, verdict, response, "", Instant.EPOCH);
  }
}

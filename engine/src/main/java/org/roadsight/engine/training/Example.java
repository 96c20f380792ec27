package org.roadsight.engine.training;

import java.util.List;
import org.roadsight.core.chat.Part;

/** Questions under one prefix, each with the answer to learn. None sees another. */
public record Example(List<Part> prefix, List<Exchange> exchanges) {
  /**
   * One answer to learn. A conversation is an exchange for each round, and costs no more for that,
   * since a tree stores once what their turns share.
   *
   * @param turns the user's and the model's in turn, ending with the question
   */
  public record Exchange(List<String> turns, String answer) {
    public Exchange(String question, String answer) {
      this(List.of(question), answer);
    }

    public String question() {
      return turns.getLast();
    }
  }
}

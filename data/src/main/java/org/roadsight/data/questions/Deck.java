package org.roadsight.data.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Deals cards in random order, each once before any comes again. */
final class Deck<T> {
  private final List<T> cards;
  private final RandomGenerator random;
  private int dealt;

  Deck(List<T> cards, RandomGenerator random) {
    this.cards = new ArrayList<>(cards);
    this.random = random;
  }

  T deal() {
    if (dealt % cards.size() == 0) {
      Collections.shuffle(cards, random);
    }
    return cards.get(dealt++ % cards.size());
  }

  int size() {
    return cards.size();
  }
}

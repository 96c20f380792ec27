package org.roadsight.data.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArticleTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a bus",
        "an overturned vehicle",
        "an Excavator",
        "a utility pole",
        "an underpass"
      })
  void articleFollowsTheFirstSound(String phrase) {
    assertThat(Article.before(phrase.substring(phrase.indexOf(' ') + 1))).isEqualTo(phrase);
  }
}

package org.roadsight.data.text;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Side;

class YamlTest {
  record Entry(
      String name,
      int count,
      double share,
      boolean on,
      @Nullable Side side,
      @Nullable List<String> words) {
    Entry {
      checkArgument(count >= 0, "count must be at least 0");
    }
  }

  record Document(Map<String, Entry> entries) {}

  private static Map<String, Entry> read(String entries) {
    return new TextFile("a.yaml", "entries:\n" + entries.indent(2)).yaml(Document.class).entries();
  }

  @Test
  void aliasStandsForItsValueAndNotForItsName() {
    Map<String, Entry> entries =
        read(
            """
            a: &usual {name: &model qwen, count: 2}
            b: {name: *model}
            c: {<<: *usual, on: true}
            """);

    assertThat(entries.values()).extracting(Entry::name).containsExactly("qwen", "qwen", "qwen");
    assertThat(entries).containsEntry("c", new Entry("qwen", 2, 0, true, null, null));
  }

  @Test
  void nameThatLooksLikeANumberKeepsItsDigits() {
    assertThat(read("a: {name: 1.10}\nb: {name: 007}").values())
        .extracting(Entry::name)
        .containsExactly("1.10", "007");
  }

  @Test
  void faultsAreToldInTheUsersWords() {
    assertThatThrownBy(() -> read("a: {name: a, count: -1}"))
        .hasMessage("a.yaml is not valid: count must be at least 0.");
    assertThatThrownBy(() -> read("a:\n  name: secret: b"))
        .hasMessageStartingWith("a.yaml, line 3: this is not valid YAML")
        .hasMessageNotContaining("secret");
    assertThatThrownBy(() -> read("a: {name: a}\na: {name: b}")).hasMessageContaining("Duplicate");
  }

  @Test
  void aliasesThatMultiplyAreRefused() {
    var text = new StringBuilder("a0: &a0 [x, x]\n");
    for (int level = 1; level < 40; level++) {
      text.append("a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(level, level - 1));
    }
    assertThatThrownBy(() -> read(text.toString())).isInstanceOf(RoadsightException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: {count: 1}                   | name" needs a text
          a: {name: a, count: 1.5}        | count" needs a whole number
          a: {name: a, share: 5 GB}       | share" needs a number
          a: {name: a, on: maybe}         | on" needs true or false
          a: {name: a, side: left}        | side" needs one of train, validation, test
          a: {name: a, words: b}          | words" needs a list
          a: b                            | a" needs keys with values
          """)
  void wrongValueIsToldWhatItsKeyNeeds(String text, String said) {
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("a.yaml", said);
  }
}

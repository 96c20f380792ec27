package org.roadsight.data.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.core.chat.Reply.Finish.LENGTH;
import static org.roadsight.core.chat.Reply.Finish.STOP;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.text.TextFile;

class RepliesTest {
  private static final String WET =
      "{\"task\": \"background\", \"question\": \"Is it wet?\", \"answer\": \"yes\", \"reason\": \"It {shines}.\"}";
  private static final String SLOW =
      "{\"task\": \"Event Reasoning\", \"question\": \"Will it slow?\", \"answer\": false}";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"questions\": [%s, %s]}",
        "```json\n[%s,\n%s,]\n```",
        "Here you are {as asked}:\n%s\n%s\nAnything else?",
        "{'questions': [%s, %s, {\"task\": \"background\", \"question\": \"Is it da"
      })
  void wholeQuestionsAreFoundInAnyWrapping(String wrapping) {
    List<Draft> drafts =
        JsonReplies.questions(reply(wrapping.formatted(WET, SLOW), STOP), "w").orElseThrow();

    assertThat(drafts)
        .containsExactly(
            new Draft(
                "w", Kind.BACKGROUND, "Is it wet?", Response.yesOrNo(true, "It {shines}."), null),
            new Draft("w", Kind.REASONING, "Will it slow?", Response.yesOrNo(false, ""), null));
  }

  @Test
  void riskListThatIsCutOffOrMissingIsNeverNoRisk() {
    String one = "{\"risks\": [{\"camera\": 1701, \"factor\": \"spill\"}";

    assertThat(JsonReplies.risks(reply(one + ", {\"cam", LENGTH))).isEmpty();
    assertThat(JsonReplies.risks(reply("I cannot help with that.", STOP))).isEmpty();
    assertThat(JsonReplies.risks(reply("{\"risks\": [{\"where\": \"1701\"}]}", STOP))).isEmpty();
    assertThat(JsonReplies.risks(reply("```json\n{\"risks\": []}\n```", STOP))).contains(List.of());
    assertThat(JsonReplies.risks(reply(one + "]}", STOP)).orElseThrow())
        .extracting(it -> it.risk().camera())
        .containsExactly("1701");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          **Caption:** A wet road.            | STOP   | A wet road.
          ```text A wet road. ```             | STOP   | A wet road.
          {"caption": "A wet road."}          | STOP   | A wet road.
          A wet road. Two cars are driv       | LENGTH | A wet road.
          A wet road with two                 | LENGTH | the reply was cut off
          I’m sorry, but I can’t assist.      | STOP   | the writer refused
          I cannot describe this image.       | STOP   | the writer refused
          ...                                 | STOP   | the reply was not a caption
          """)
  void captionIsRepairedOrItsTroubleNamed(String text, Reply.Finish finish, String expected) {
    Reply reply = reply(text, finish);

    assertThat(Replies.prose(reply).orElseGet(() -> Replies.trouble(reply, "a caption")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Yes.|true",
        "**No**, it is dry|false",
        "Answer: yes|true",
        "Yes or no|",
        "Yes/no|",
        "No one can tell.|",
        "Nobody.|"
      })
  void verdictMustOpenTheReply(String text, Boolean expected) {
    assertThat(Replies.yesOrNo(text).orElse(null)).isEqualTo(expected);
  }

  @Test
  void mistypedSlotIsNamedAndWritersTextFillsNoSlot() {
    String own = TextFile.builtIn(Prompts.FILE).text().replace("    {answers}", "    {answer}");

    assertThatThrownBy(() -> Prompts.read(new TextFile("writing.yaml", own)))
        .hasMessageContainingAll("writing.yaml", "{answer} cannot be filled", "answers");
    assertThat(Prompts.fill("{caption} {labels}", Map.of("caption", "$1 {labels}", "labels", "x")))
        .isEqualTo("$1 {labels} x");
  }

  private static Reply reply(String text, Reply.Finish finish) {
    return new Reply(text, finish, new Reply.Usage(0, 0), Map.of());
  }

  @Test
  void accentsThatWereSavedApartMakeNoOtherAnswer() {
    assertThat(Response.caption("A cafe\u0301.")).isEqualTo(Response.caption("A caf\u00e9."));
  }
}

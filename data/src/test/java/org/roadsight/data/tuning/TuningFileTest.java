package org.roadsight.data.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Part;

class TuningFileTest {
  private static final Dialogue TWO_ROUNDS =
      new Dialogue(
          List.of("a.jpg", "b.jpg"),
          List.of(
              new Dialogue.Turn(Part.Speaker.SYSTEM, "Be brief."),
              new Dialogue.Turn(
                  Part.Speaker.USER, "Camera 1:<image>Camera 2:<image>Which is \"busier\"?"),
              new Dialogue.Turn(Part.Speaker.ASSISTANT, "2"),
              new Dialogue.Turn(Part.Speaker.USER, "Why?\nVoilà 🚌"),
              new Dialogue.Turn(Part.Speaker.ASSISTANT, "A bus.")));

  @TempDir Path folder;

  @Test
  void eachFormatReadsWhatItWrote() throws IOException {
    assertThat(read(MsSwift.write(TWO_ROUNDS) + "\n" + MsSwift.write(TWO_ROUNDS)))
        .containsExactly(TWO_ROUNDS, TWO_ROUNDS);
    assertThat(read("[" + Llava.write("1", TWO_ROUNDS) + "]")).containsExactly(TWO_ROUNDS);
    Files.writeString(
        folder.resolve(LlamaFactory.REGISTER),
        LlamaFactory.register(Map.of("mine", "rows.json")).toString());
    assertThat(read(LlamaFactory.write(TWO_ROUNDS).toString())).containsExactly(TWO_ROUNDS);
  }

  @Test
  void registerSaysWhatTheKeysAre() throws IOException {
    Files.writeString(
        folder.resolve(LlamaFactory.REGISTER),
        """
        {"mine": {"file_name": "rows.json", "columns": {"messages": "chat", "images": "shots"}, "tags": {"user_tag": "me"}}}
        """);
    Dialogue row =
        read("{'shots':['a.jpg'],'chat':[{'from':'me','value':'<image>Q'},{'from':'gpt','value':'A'}]}"
                .replace('\'', '"'))
            .getFirst();
    assertThat(row.pictures()).containsExactly("a.jpg");
    assertThat(row.turns()).map(Dialogue.Turn::text).containsExactly("<image>Q", "A");
  }

  @Test
  void llavaHasItsPictureFirstWhereverTheTagStands() throws IOException {
    Dialogue row =
        read("[{'image':'a.jpg','conversations':[{'from':'human','value':'Q\\n<image>'},{'from':'gpt','value':'A'}]}]"
                .replace('\'', '"'))
            .getFirst();
    assertThat(row.turns().getFirst().text()).isEqualTo("<image>\nQ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          user      | <image><image> | 'a':0                                         | more <image> tags
          user      | <bbox>         | 'a':0                                         | for each <bbox>
          user      | <ref-object>   | 'objects':{'ref':[]}                          | for each <ref-object>
          user      | <bbox>         | 'objects':{'bbox':[[1,2]]}                    | not four numbers
          user      | <bbox>         | 'objects':{'bbox':[[1,2,3,4]],'image_id':[1]} | does not name
          user      | Q              | 'videos':['a.mp4']                            | only pictures
          tool      | Q              | 'a':0                                         | is not user
          assistant | Q              | 'a':0                                         | in turn
          """)
  void rowThatCannotBeLearntIsRefusedByNumber(
      String role, String text, String more, String message) {
    String row =
        "{'images':['a.jpg'],%s,'messages':[{'role':'%s','content':'%s'},{'role':'assistant','content':'A'}]}"
            .formatted(more, role, text);
    assertThatThrownBy(() -> read(MsSwift.write(TWO_ROUNDS) + row.replace('\'', '"')))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("rows.json: record 2", message);
  }

  private List<Dialogue> read(String text) throws IOException {
    return TuningFile.read(Files.writeString(folder.resolve("rows.json"), text));
  }
}

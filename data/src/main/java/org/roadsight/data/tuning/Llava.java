package org.roadsight.data.tuning;

import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** LLaVA's rows: one array of them, with one picture each. LLaVA-NeXT also takes a list. */
public final class Llava {
  private Llava() {}

  public static ObjectNode write(String id, Dialogue dialogue) {
    ObjectNode json = JsonMapper.shared().createObjectNode().put("id", id);
    json.setAll(Keys.SHARE_GPT.write(dialogue));
    return dialogue.pictures().size() == 1
        ? json.put("image", dialogue.pictures().getFirst())
        : json;
  }

  static boolean is(JsonNode row) {
    return row.has("conversations") && row.has("image") && !row.has("objects");
  }

  /** LLaVA's trainer moves a lone picture to the front, wherever in the question its tag stands. */
  static Dialogue read(JsonRecords.Entry entry) {
    Dialogue written = Keys.SHARE_GPT.read(entry);
    return new Dialogue(
        written.pictures(),
        written.turns().stream()
            .map(
                turn ->
                    written.pictures().size() == 1 && turn.count(Dialogue.PICTURE) == 1
                        ? turn.saying(
                            Dialogue.PICTURE
                                + "\n"
                                + turn.text().replace(Dialogue.PICTURE, "").strip())
                        : turn)
            .toList());
  }
}

package org.roadsight.data.tuning;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** ms-swift's rows: one to a line, with boxes in the text or apart from it in {@code objects}. */
public final class MsSwift {
  private static final String REFERENCE = "<ref-object>";

  private MsSwift() {}

  public static ObjectNode write(Dialogue dialogue) {
    return Keys.OPENAI.write(dialogue);
  }

  static Dialogue read(JsonRecords.Entry entry) {
    Dialogue plain = (entry.json().has("messages") ? Keys.OPENAI : Keys.SHARE_GPT).read(entry);
    JsonNode objects = entry.json().path("objects");
    if (plain.count(REFERENCE) != objects.path("ref").size()
        || plain.count(Dialogue.BOX) != objects.path("bbox").size()) {
      throw entry.error(
          "needs a \"ref\" for each <ref-object> and a \"bbox\" for each <bbox>, under \"objects\"");
    }
    Iterator<JsonNode> names = objects.path("ref").iterator();
    Pattern tag = Pattern.compile(REFERENCE);
    List<Dialogue.Turn> turns = new ArrayList<>();
    for (Dialogue.Turn turn : plain.turns()) {
      turns.add(
          turn.saying(
              tag.matcher(turn.text())
                  .replaceAll(
                      _ ->
                          Matcher.quoteReplacement(
                              Dialogue.quoted(JsonRecords.text(names.next()))))));
    }
    List<Dialogue.Mark> boxes =
        IntStream.range(0, objects.path("bbox").size())
            .mapToObj(i -> box(entry, i, plain.pictures().size()))
            .toList();
    return new Dialogue(plain.pictures(), turns, boxes);
  }

  private static Dialogue.Mark box(JsonRecords.Entry entry, int index, int pictures) {
    JsonNode objects = entry.json().path("objects");
    JsonNode corners = objects.path("bbox").path(index);
    if (corners.size() != 4
        || !corners
            .valueStream()
            .allMatch(it -> it.isNumber() && Double.isFinite(it.asDouble(Double.NaN)))) {
      throw entry.error("has a \"bbox\" that is not four numbers");
    }
    int picture = objects.path("image_id").path(index).asInt(0);
    if (picture < 0 || picture >= pictures) {
      throw entry.error("has a box on a picture that it does not name");
    }
    String type =
        objects.hasNonNull("bbox_type") ? JsonRecords.text(objects.get("bbox_type")) : "real";
    if (!type.matches("real|norm1")) {
      throw entry.error("has a \"bbox_type\" other than real or norm1");
    }
    return new Dialogue.Mark(
        picture, corners.valueStream().map(JsonNode::asDouble).toList(), type.equals("real"));
  }
}

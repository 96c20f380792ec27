package org.roadsight.data.published;

import java.util.List;
import java.util.stream.IntStream;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;

/** A record as UniVLT and ms-swift write them: pictures, and turns about them. */
record Conversation(String id, List<String> pictures, List<Exchange> exchanges) {
  /** What is made of each exchange. */
  interface Reading<T> {
    T of(String id, Exchange exchange);
  }

  /** A record without an ID is known by its place in the file, from 0. */
  static Conversation of(JsonRecords.Entry entry) {
    JsonNode json = entry.json();
    JsonNode named = json.has("image") ? json.path("image") : json.path("images");
    List<String> pictures =
        named.isString()
            ? List.of(named.stringValue())
            : named.valueStream().map(JsonRecords::text).toList();
    List<Exchange> exchanges =
        Exchange.in(json.has("messages") ? json.path("messages") : json.path("conversations"));
    if (pictures.isEmpty() || exchanges.isEmpty()) {
      throw entry.error(pictures.isEmpty() ? "names no picture" : "has no question");
    }
    String id = entry.find("question_id").or(() -> entry.find("id")).orElse("" + entry.index());
    return new Conversation(id, pictures, exchanges);
  }

  static boolean is(JsonNode json) {
    return (json.has("conversations") || json.has("messages"))
        && (json.hasNonNull("image") || json.hasNonNull("images"));
  }

  /** The first exchange has the record's ID, and later ones add their number to it. */
  <T> List<T> map(Reading<T> reading) {
    return IntStream.range(0, exchanges.size())
        .mapToObj(turn -> reading.of(turn == 0 ? id : id + ":" + turn, exchanges.get(turn)))
        .toList();
  }
}

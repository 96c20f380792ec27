package org.roadsight.data.tuning;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.core.chat.Part;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What a file calls the parts of a row. The three tools differ in little else. */
record Keys(
    String turns,
    String pictures,
    String role,
    String text,
    String user,
    String assistant,
    String system) {
  static final Keys OPENAI =
      new Keys("messages", "images", "role", "content", "user", "assistant", "system");
  static final Keys SHARE_GPT =
      new Keys("conversations", "image", "from", "value", "human", "gpt", "system");

  ObjectNode write(Dialogue dialogue) {
    ObjectNode json = JsonMapper.shared().createObjectNode();
    ArrayNode list = json.putArray(turns);
    for (Dialogue.Turn turn : dialogue.turns()) {
      list.addObject().put(role, name(turn.speaker())).put(text, turn.text());
    }
    dialogue.pictures().forEach(json.putArray(pictures)::add);
    return json;
  }

  /** Pictures that have no tag come first, as in ms-swift. */
  Dialogue read(JsonRecords.Entry entry) {
    JsonNode json = entry.json();
    if (Stream.of("video", "videos", "audios")
        .map(json::path)
        .anyMatch(it -> it.isString() || !it.isEmpty())) {
      throw entry.error("has a video or sound, and only pictures can be learnt");
    }
    var dialogue = new Dialogue(pictures(json), turns(entry));
    int untagged = dialogue.pictures().size() - dialogue.count(Dialogue.PICTURE);
    if (untagged < 0) {
      throw entry.error("has more <image> tags than pictures");
    }
    List<Dialogue.Turn> tagged = new ArrayList<>(dialogue.turns());
    int first = tagged.size() % 2; // after a system message
    tagged.set(
        first,
        tagged.get(first).saying(Dialogue.PICTURE.repeat(untagged) + tagged.get(first).text()));
    return new Dialogue(dialogue.pictures(), tagged);
  }

  private List<String> pictures(JsonNode json) {
    JsonNode named =
        Stream.of(pictures, "images", "image")
            .filter(json::hasNonNull)
            .map(json::get)
            .findFirst()
            .orElseGet(() -> json.path(pictures));
    return (named.isArray()
            ? named.valueStream()
            : Stream.of(named).filter(it -> it.isString() || it.isObject()))
        .map(it -> JsonRecords.text(it.isObject() ? it.path("path") : it))
        .toList();
  }

  private List<Dialogue.Turn> turns(JsonRecords.Entry entry) {
    List<Dialogue.Turn> all = new ArrayList<>();
    for (JsonNode turn : entry.json().path(turns)) {
      Part.Speaker speaker = speaker(JsonRecords.text(turn.path(role)), entry);
      if (!turn.path(text).isString()) {
        throw entry.error("has a turn whose \"%s\" is not a string".formatted(text));
      }
      boolean learnt = speaker == Part.Speaker.ASSISTANT && turn.path("loss").asBoolean(true);
      all.add(new Dialogue.Turn(speaker, turn.path(text).stringValue(), learnt));
    }
    String order = all.stream().map(it -> it.speaker().name().substring(0, 1)).collect(joining());
    if (!order.matches("S?(?:UA)++")) {
      throw entry.error("needs questions and answers in turn under \"%s\"".formatted(turns));
    }
    if (all.stream()
        .anyMatch(it -> it.speaker() != Part.Speaker.USER && it.count(Dialogue.PICTURE) > 0)) {
      throw entry.error("has an <image> outside the user's turns");
    }
    if (!order.startsWith("S")) {
      entry
          .find("system")
          .filter(it -> !it.isEmpty())
          .ifPresent(it -> all.addFirst(new Dialogue.Turn(Part.Speaker.SYSTEM, it)));
    }
    return all;
  }

  private Part.Speaker speaker(String name, JsonRecords.Entry entry) {
    return Stream.of(this, OPENAI, SHARE_GPT)
        .flatMap(keys -> Stream.of(Part.Speaker.values()).filter(it -> keys.name(it).equals(name)))
        .findFirst()
        .orElseThrow(
            () ->
                entry.error(
                    "has a turn whose \"%s\" is not %s, %s or %s"
                        .formatted(role, user, assistant, system)));
  }

  private String name(Part.Speaker speaker) {
    return switch (speaker) {
      case SYSTEM -> system;
      case USER -> user;
      case ASSISTANT -> assistant;
    };
  }
}

package org.roadsight.jobs.feeds;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The list of pictures that data.gov.sg or LTA's DataMall gives. All its cameras share one request,
 * and its failure too.
 */
final class SingaporeListing {
  /**
   * @param version the same for as long as the picture is
   * @param lag how much older than the list the picture is, or zero if the list does not say
   */
  record Entry(String link, String version, Duration lag) {}

  private final Address address;
  private final Web web;
  private final Map<String, String> key;

  private @Nullable Long asked;
  private Map<String, Entry> entries = Map.of();
  private @Nullable String failure;

  /** The key is the header that holds it, if one is needed. */
  SingaporeListing(Address address, Web web, Map<String, String> key) {
    this.address = address;
    this.web = web;
    this.key = key;
  }

  /** From a list that is no older than this. */
  synchronized Entry entry(String camera, Duration oldest) throws Outage {
    if (asked == null || System.nanoTime() - asked > oldest.toNanos()) {
      try {
        entries = fetch();
        failure = null;
      } catch (Outage e) {
        failure = "its feed fails: " + e.why();
      }
      asked = System.nanoTime();
    }
    Entry entry = entries.get(camera);
    if (failure != null || entry == null) {
      throw new Outage(failure != null ? failure : "its feed does not list it");
    }
    return entry;
  }

  private Map<String, Entry> fetch() throws Outage {
    Web.Reply reply = key.isEmpty() ? web.get(address, key) : web.getWithKey(address, key);
    try {
      if (reply instanceof Web.Body body) {
        JsonNode list = JsonMapper.shared().readTree(body.bytes());
        if (list.has("items") || list.has("value")) {
          return list.has("items") ? ofDataGov(list.path("items").path(0)) : ofDataMall(list);
        }
      }
      throw new Outage("its reply is no list of cameras");
    } catch (JacksonException _) {
      throw new Outage("its reply is no list of cameras");
    }
  }

  private static Map<String, Entry> ofDataGov(JsonNode item) {
    Map<String, Entry> entries = new HashMap<>();
    for (JsonNode camera : item.path("cameras")) {
      String link = camera.path("image").asString("");
      String md5 = camera.path("image_metadata").path("md5").asString("");
      entries.put(
          camera.path("camera_id").asString(""),
          new Entry(link, md5.isEmpty() ? link : md5, lag(camera, item)));
    }
    return entries;
  }

  private static Map<String, Entry> ofDataMall(JsonNode list) {
    Map<String, Entry> entries = new HashMap<>();
    for (JsonNode camera : list.path("value")) {
      String link = camera.path("ImageLink").asString("");
      entries.put(camera.path("CameraID").asString(""), new Entry(link, link, Duration.ZERO));
    }
    return entries;
  }

  private static Duration lag(JsonNode camera, JsonNode item) {
    try {
      return Duration.between(
          OffsetDateTime.parse(camera.path("timestamp").asString("")),
          OffsetDateTime.parse(item.path("timestamp").asString("")));
    } catch (DateTimeParseException _) {
      return Duration.ZERO;
    }
  }
}

package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A server on loopback that finds the white rectangle in the picture that it is sent. To every
 * question it replies with that box, as the family that is named as the model would write it.
 */
final class BoxFinder extends LoopbackEndpoint {
  final List<String> questions = new CopyOnWriteArrayList<>();
  final Set<String> keys = ConcurrentHashMap.newKeySet();
  volatile Predicate<String> refuses = _ -> false;

  BoxFinder() throws IOException {}

  @Override
  void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode request = JsonMapper.shared().readTree(exchange.getRequestBody());
      String question = request.at("/messages/0/content/1/text").asString();
      String key = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"));
      questions.add(question);
      keys.add(key);
      String url = request.at("/messages/0/content/0/image_url/url").asString();
      byte[] jpeg = Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1));
      String box =
          box(ImageIO.read(new ByteArrayInputStream(jpeg)), request.path("model").asString());
      boolean refused = refuses.test(question);
      Object reply =
          refused
              ? Map.of("error", Map.of("message", "Not for " + key))
              : Map.of(
                  "choices", List.of(Map.of("message", Map.of("content", box))),
                  "usage", Map.of("prompt_tokens", 10, "completion_tokens", 2));
      exchange.getResponseHeaders().add("Connection", "close"); // Else each reply waits for an ACK.
      exchange.sendResponseHeaders(refused ? 400 : 200, 0);
      exchange
          .getResponseBody()
          .write(JsonMapper.shared().writeValueAsString(reply).getBytes(UTF_8));
    }
  }

  private static String box(BufferedImage picture, String family) {
    var white = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        if ((picture.getRGB(x, y) & 0xff) > 160) {
          white.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    String spelling =
        switch (family) {
          case "llava-1.5" -> "[%.2f, %.2f, %.2f, %.2f]";
          case "qwen2-vl" -> "<|box_start|>(%.0f,%.0f),(%.0f,%.0f)<|box_end|>";
          case "internvl" -> "<ref>car</ref><box>[[%.0f, %.0f, %.0f, %.0f]]</box>";
          case "gemini" -> "[{\"box_2d\": [%2$.0f, %1$.0f, %4$.0f, %3$.0f], \"label\": \"car\"}]";
          default -> "```json\n[{\"bbox_2d\": [%.0f, %.0f, %.0f, %.0f], \"label\": \"car\"}]\n```";
        };
    double scale = family.equals("llava-1.5") ? 1 : 1000;
    double across = family.equals("qwen2.5-vl") ? 1 : scale / picture.getWidth();
    double down = family.equals("qwen2.5-vl") ? 1 : scale / picture.getHeight();
    return String.format(
        Locale.ROOT,
        spelling,
        white.getMinX() * across,
        white.getMinY() * down,
        white.getMaxX() * across,
        white.getMaxY() * down);
  }
}

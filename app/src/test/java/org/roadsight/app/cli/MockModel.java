package org.roadsight.app.cli;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * An endpoint on loopback whose script turns the text of a request into its reply. The replies
 * "busy" and "refused" stand for the statuses 429 and 400.
 */
public final class MockModel extends LoopbackEndpoint {
  public final List<JsonNode> requests = new CopyOnWriteArrayList<>();
  private final UnaryOperator<String> script;

  public MockModel(UnaryOperator<String> script) throws IOException {
    this.script = script;
  }

  @Override
  void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode request = JsonMapper.shared().readTree(exchange.getRequestBody());
      requests.add(request);
      String reply = script.apply(request.toString());
      Object message = Map.of("content", reply, "reasoning_content", "Let me see.");
      exchange.sendResponseHeaders(Map.of("busy", 429, "refused", 400).getOrDefault(reply, 200), 0);
      JsonMapper.shared()
          .writeValue(
              exchange.getResponseBody(), Map.of("choices", List.of(Map.of("message", message))));
    }
  }
}

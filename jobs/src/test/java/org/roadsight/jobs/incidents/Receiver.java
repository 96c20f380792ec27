package org.roadsight.jobs.incidents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A webhook on loopback, which checks signatures with the scheme's own library. */
public final class Receiver implements AutoCloseable {
  public final List<JsonNode> taken = new CopyOnWriteArrayList<>();
  public final List<JsonNode> refused = new CopyOnWriteArrayList<>();
  public volatile Predicate<JsonNode> refuses = _ -> false;

  private final HttpServer server;

  public Receiver() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::take);
    server.start();
  }

  /** Its entry under "notify". */
  public String entry(String name) {
    return "  %s: {webhook: 'http://127.0.0.1:%d/hook?token=hidden', secret_env: SECRET}\n"
        .formatted(name, server.getAddress().getPort());
  }

  public List<String> types() {
    return taken.stream().map(it -> it.get("type").asString()).toList();
  }

  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      new Webhook(Scripted.SECRET)
          .verify(body, HttpHeaders.of(exchange.getRequestHeaders(), (_, _) -> true));
      JsonNode message = JsonMapper.shared().readTree(body);
      boolean refuse = refuses.test(message);
      (refuse ? refused : taken).add(message);
      exchange.sendResponseHeaders(refuse ? 500 : 204, -1);
    } catch (WebhookVerificationException | EmptyWebhookSecretException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

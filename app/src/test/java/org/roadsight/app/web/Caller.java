package org.roadsight.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.roadsight.app.console.Console;
import org.roadsight.app.console.access.LocalGate;
import org.roadsight.app.console.kit.Site;
import org.roadsight.core.progress.Progress;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a test's own server. */
record Caller(Door door) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record Response(int status, String body) {
    JsonNode json() {
      return JsonMapper.shared().readTree(body);
    }

    String at(String pointer) {
      return json().at(pointer).asString();
    }

    String text() {
      return at("/choices/0/message/content");
    }

    /** The chunks of a stream. */
    List<JsonNode> chunks() {
      return body.lines()
          .filter(line -> line.startsWith("data: {"))
          .map(line -> JsonMapper.shared().readTree(line.substring("data: ".length())))
          .toList();
    }
  }

  static Console console() {
    return new Console(new Site(Path.of("none"), Progress.SILENT), new LocalGate(), List.of());
  }

  Response get(String path, String... headers) {
    var request = HttpRequest.newBuilder(URI.create(door.url() + path));
    return send(headers.length == 0 ? request : request.headers(headers)).join();
  }

  CompletableFuture<Response> post(String body) {
    return post(BodyPublishers.ofString(body));
  }

  CompletableFuture<Response> post(HttpRequest.BodyPublisher body) {
    return send(HttpRequest.newBuilder(URI.create(door.url() + "/v1/chat/completions")).POST(body));
  }

  /** Posts by hand, with any header and any length, and leaves the connection open. */
  Socket dial(String host, int length, String body) {
    try {
      var socket = new Socket(URI.create(door.url()).getHost(), URI.create(door.url()).getPort());
      String request =
          "POST /v1/chat/completions HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\n\r\n%s"
              .formatted(host, length, body);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return socket;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static CompletableFuture<Response> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), BodyHandlers.ofString())
        .thenApply(response -> new Response(response.statusCode(), response.body()));
  }
}

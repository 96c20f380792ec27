package org.roadsight.app.cli;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** A server on a free port of loopback, for commands to take as a model's endpoint. */
abstract class LoopbackEndpoint implements AutoCloseable {
  private final HttpServer server;

  LoopbackEndpoint() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/v1", this::answer);
    server.start();
  }

  abstract void answer(HttpExchange exchange) throws IOException;

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

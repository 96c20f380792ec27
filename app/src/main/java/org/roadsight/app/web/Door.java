package org.roadsight.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.access.Origins;
import org.roadsight.core.RoadsightException;

/**
 * A bound port, and who may come in by it. With a token, whoever shows it. Without one the port is
 * on loopback, and open to this machine's programs but not to the pages in its browser.
 */
public final class Door implements AutoCloseable {
  public static final String TOKEN_VARIABLE = "ROADSIGHT_TOKEN";

  private static final int BACKLOG = 512;
  private static final Pattern TOKEN = Pattern.compile("\\p{Graph}{16,}");

  private final ServerSocketChannel channel;
  private final String url;
  private final @Nullable String token;

  /** Port 0 takes any free one. Callers who connect wait until a server answers them. */
  public Door(String host, int port, @Nullable String token) {
    InetAddress address = address(host);
    if (token == null && !address.isLoopbackAddress()) {
      throw new RoadsightException(
          "Other machines can reach %s, so it needs a token. Set %s to a long random secret."
              .formatted(host, TOKEN_VARIABLE));
    }
    if (token != null && !TOKEN.matcher(token).matches()) {
      throw new RoadsightException(
          TOKEN_VARIABLE + " must be at least 16 ASCII characters, with no space.");
    }
    this.token = token;
    channel = bind(new InetSocketAddress(address, port));
    url =
        "http://%s:%d"
            .formatted(InetAddresses.toUriString(address), channel.socket().getLocalPort());
  }

  public String url() {
    return url;
  }

  ServerSocketChannel channel() {
    return channel;
  }

  void check(Context request) {
    if (token != null) {
      String shown =
          requireNonNullElse(request.header("Authorization"), "").replaceFirst("(?i)^Bearer +", "");
      // Digests have one length, so the time taken tells nothing of the token.
      if (!MessageDigest.isEqual(digest(shown), digest(token))) {
        throw new Refusal(
            HttpStatus.UNAUTHORIZED,
            "invalid_api_key",
            "The API key is missing or wrong. Give the server's token as the key.");
      }
      return;
    }
    if (!Origins.isLocal(request) || Origins.isForeign(request)) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          "not_local",
          "Without a token, this server answers only programs that call it at " + url + ".");
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new RoadsightException("Cannot close " + url + ".", e);
    }
  }

  private static InetAddress address(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new RoadsightException(
          "%s is not an address. Give --host one of this machine's.".formatted(host), e);
    }
  }

  private static ServerSocketChannel bind(InetSocketAddress address) {
    try {
      ServerSocketChannel channel = ServerSocketChannel.open();
      try {
        return channel.bind(address, BACKLOG);
      } catch (IOException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw new RoadsightException(
          "Cannot listen on port %d of %s: %s. Give another --port or --host."
              .formatted(address.getPort(), address.getHostString(), e.getMessage()),
          e);
    }
  }

  private static byte[] digest(String text) {
    return Hashing.sha256().hashString(text, UTF_8).asBytes();
  }
}

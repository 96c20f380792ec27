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
import org.roadsight.app.console.access.Gate;
import org.roadsight.app.console.access.LocalGate;
import org.roadsight.app.console.access.Origins;
import org.roadsight.app.console.access.PasswordGate;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.users.Users;

/**
 * A bound port, and who may come in by it. On loopback and with no token, it is open to this
 * machine's programs but not to the pages in its browser. Otherwise it is guarded: the API needs
 * the token, and the console a user's password.
 */
public final class Door implements AutoCloseable {
  public static final String TOKEN_VARIABLE = "ROADSIGHT_TOKEN";

  private static final int BACKLOG = 512;
  private static final Pattern TOKEN = Pattern.compile("\\p{Graph}{16,}");

  private final ServerSocketChannel channel;
  private final String url;
  private final @Nullable String token;
  private final boolean guarded;

  /** For a server that has no users. */
  public Door(String host, int port, @Nullable String token) {
    this(host, port, token, false);
  }

  /** Port 0 takes any free one. Callers who connect wait until a server answers them. */
  public Door(String host, int port, @Nullable String token, boolean hasUsers) {
    InetAddress address = address(host);
    guarded = token != null || !address.isLoopbackAddress();
    if (guarded && token == null && !hasUsers) {
      throw new RoadsightException(
          ("Other machines can reach %s, so it needs a token or users. For the API, set %s to a long"
                  + " random secret; for the console, run \"roadsight users add NAME --admin\".")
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

  /** The way into the console. */
  public Gate gate(Users users) {
    return guarded ? new PasswordGate(users, this::showsToken) : new LocalGate();
  }

  ServerSocketChannel channel() {
    return channel;
  }

  void check(Context request) {
    if (guarded) {
      if (!showsToken(request)) {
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

  private boolean showsToken(Context request) {
    String shown =
        requireNonNullElse(request.header("Authorization"), "").replaceFirst("(?i)^Bearer +", "");
    // Digests have one length, so the time taken tells nothing of the token.
    return token != null && MessageDigest.isEqual(digest(shown), digest(token));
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

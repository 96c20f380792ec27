package org.roadsight.jobs.feeds;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.DefaultSchemePortResolver;
import org.apache.hc.client5.http.impl.auth.CredentialsProviderBuilder;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.routing.RoutingSupport;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.io.CloseMode;

/**
 * HTTP for all cameras, on any number of threads.
 *
 * <ul>
 *   <li>A whole exchange has a limit in time, however its reply trickles, and one in size.
 *   <li>A sign-in, Basic or Digest, goes only to the scheme, host and port that it was given for.
 *   <li>No request waits for another, even to the same host.
 * </ul>
 */
final class Web implements AutoCloseable {
  private static final Pattern STREAMS =
      Pattern.compile("(?i)multipart/|video/|(application|audio)/[^;]*mpegurl");
  private static final Map<String, String> VALIDATORS =
      Map.of("ETag", "If-None-Match", "Last-Modified", "If-Modified-Since");

  sealed interface Reply {}

  /**
   * @param conditions the headers with which to ask whether it has changed
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Body(byte[] bytes, Map<String, String> conditions) implements Reply {}

  record Unchanged() implements Reply {}

  /** Video, which was left unread. */
  record Stream() implements Reply {}

  private final Duration patience;
  private final CloseableHttpClient client =
      HttpClients.custom()
          .setConnectionManager(
              PoolingHttpClientConnectionManagerBuilder.create()
                  .setMaxConnTotal(Integer.MAX_VALUE)
                  .setMaxConnPerRoute(Integer.MAX_VALUE)
                  .setConnectionFactory(
                      ManagedHttpClientConnectionFactory.builder()
                          .http1Config(
                              Http1Config.custom()
                                  .setMaxLineLength(16_384)
                                  .setMaxHeaderCount(200)
                                  .build())
                          .build())
                  .build())
          // A camera has few connections to give, and would drop an idle one anyway.
          .setConnectionReuseStrategy((_, _, _) -> false)
          .setUserAgent("roadsight")
          .disableAutomaticRetries()
          .disableCookieManagement()
          .disableContentCompression()
          .build();

  Web(Duration patience) {
    this.patience = patience;
  }

  Reply get(Address address, Map<String, String> conditions) throws Outage {
    return exchange(address, conditions, 5);
  }

  /** With a secret among the headers. It follows no redirect, as they would go along. */
  Reply getWithKey(Address address, Map<String, String> headers) throws Outage {
    return exchange(address, headers, 0);
  }

  /** Ends the exchanges that are under way. */
  @Override
  public void close() {
    client.close(CloseMode.IMMEDIATE);
  }

  private Reply exchange(Address address, Map<String, String> headers, int redirects)
      throws Outage {
    var request = new HttpGet(address.uri());
    headers.forEach(request::setHeader);
    request.setConfig(
        RequestConfig.custom()
            .setRedirectsEnabled(redirects > 0)
            .setMaxRedirects(redirects)
            .setProtocolUpgradeEnabled(false)
            .build());
    var ended = new CompletableFuture<Void>();
    var _ =
        ended
            .orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
            .whenComplete((_, _) -> request.cancel());
    try {
      return reply(client.executeOpen(null, request, signIn(address)));
    } catch (IOException | IllegalStateException e) {
      throw new Outage(ended.isDone() ? "it does not answer in time" : why(e));
    } finally {
      // Closing the reply instead would read it to its end, and it may have none.
      ended.complete(null);
    }
  }

  private static HttpClientContext signIn(Address address) {
    URI uri = address.uri();
    var scope =
        new AuthScope(
            RoutingSupport.normalize(HttpHost.create(uri), DefaultSchemePortResolver.INSTANCE));
    var credentials = CredentialsProviderBuilder.create();
    address.user().ifPresent(it -> credentials.add(scope, it, address.password().toCharArray()));
    var context = HttpClientContext.create();
    context.setCredentialsProvider(credentials.build());
    return context;
  }

  private static Reply reply(ClassicHttpResponse response) throws IOException, Outage {
    HttpEntity entity = response.getEntity();
    int status = response.getCode();
    if (status == 304) {
      return new Unchanged();
    }
    if (status != 200 || entity == null) {
      throw new Outage(
          status == 401
              ? "it refuses the user name, password or key"
              : "it answers with HTTP status " + status);
    }
    if (STREAMS.matcher(Objects.toString(entity.getContentType(), "")).lookingAt()) {
      return new Stream();
    }
    int most = Outlet.MAX_MEGABYTES << 20;
    byte[] bytes =
        entity.getContentLength() > most ? null : entity.getContent().readNBytes(most + 1);
    if (bytes == null || bytes.length > most) {
      throw new Outage("its reply is over the limit of %d MB".formatted(Outlet.MAX_MEGABYTES));
    }
    Map<String, String> conditions = new HashMap<>();
    VALIDATORS.forEach(
        (validator, condition) -> {
          Header header = response.getFirstHeader(validator);
          if (header != null) {
            conditions.put(condition, header.getValue());
          }
        });
    return new Body(bytes, conditions);
  }

  private static String why(Exception failure) {
    return switch (failure) {
      case UnknownHostException _ -> "its host name is not known";
      case ConnectException _ -> "it refuses the connection";
      case InterruptedIOException _ -> "it does not answer in time";
      case SSLException _ -> "its certificate is not trusted, or TLS fails";
      default -> "its reply is broken or cut short";
    };
  }
}

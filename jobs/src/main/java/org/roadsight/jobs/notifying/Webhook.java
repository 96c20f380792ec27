package org.roadsight.jobs.notifying;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Instant;
import java.util.Base64;
import javax.net.ssl.SSLException;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.incidents.Destination;
import org.roadsight.data.incidents.Message;

/** Posts messages, signed by the Standard Webhooks scheme. It follows no redirect. */
final class Webhook implements Channel {
  private static final int FEWEST_KEY_BYTES = 24;

  private final URI address;
  private final HashFunction hmac;
  private final HttpClient client;

  Webhook(Destination destination, Secrets secrets) {
    String url =
        destination.webhook() != null
            ? destination.webhook()
            : secrets.get(requireNonNull(destination.webhookEnv()));
    address = Secrets.address(url, "http", "https");
    hmac = Hashing.hmacSha256(key(secrets.get(requireNonNull(destination.secretEnv()))));
    client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
  }

  @Override
  public void send(Message message) throws IOException, InterruptedException {
    String now = Long.toString(Instant.now().getEpochSecond());
    String signed = String.join(".", message.id(), now, message.body());
    String signature = Base64.getEncoder().encodeToString(hmac.hashString(signed, UTF_8).asBytes());
    HttpRequest request =
        HttpRequest.newBuilder(address)
            .timeout(TIMEOUT)
            .header("Content-Type", "application/json")
            .header("webhook-id", message.id())
            .header("webhook-timestamp", now)
            .header("webhook-signature", "v1," + signature)
            .POST(HttpRequest.BodyPublishers.ofString(message.body()))
            .build();
    int status = status(request);
    if (status / 100 != 2) {
      throw new IOException("it answers with HTTP " + status);
    }
  }

  /** The reply's body is not read, so one that never ends holds nothing up. */
  private int status(HttpRequest request) throws IOException, InterruptedException {
    try {
      HttpResponse<InputStream> reply =
          client.send(request, HttpResponse.BodyHandlers.ofInputStream());
      reply.body().close();
      return reply.statusCode();
    } catch (HttpTimeoutException e) {
      throw new IOException("it does not answer in time", e);
    } catch (SSLException e) {
      throw new IOException("no secure connection could be made", e);
    } catch (IOException e) {
      throw new IOException("it cannot be reached", e);
    }
  }

  private static byte[] key(String secret) {
    try {
      byte[] key = Base64.getDecoder().decode(secret.strip().replaceFirst("^whsec_", ""));
      if (key.length >= FEWEST_KEY_BYTES) {
        return key;
      }
    } catch (IllegalArgumentException _) {
      // Its message quotes a part of the secret.
    }
    throw new RoadsightException(
        "Its secret must be 24 or more bytes in Base64. Make one with \"openssl rand -base64 32\".");
  }

  @Override
  public void close() {
    client.shutdownNow();
  }
}

package org.roadsight.core.hub;

import static java.net.HttpURLConnection.HTTP_PARTIAL;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;

/**
 * One file of a model on the hub.
 *
 * @param hash the hub's name for the content: its SHA-256 if the file is large
 */
record HubFile(HubSettings settings, URI address, String name, String revision, String hash) {
  private static final int MEGABYTE = 1 << 20;
  private static final int HTTP_BAD_RANGE = 416;
  private static final int HTTP_TOO_MANY_REQUESTS = 429;

  /**
   * The hub did not answer at all, as behind a firewall. Asking again would only add to the wait.
   */
  static final class Silence extends IOException {
    private Silence(HubSettings settings, SocketTimeoutException cause) {
      super("no answer within " + settings.answerTimeout().toSeconds() + " s", cause);
    }
  }

  static HubFile find(HubSettings settings, String model, String revision, String name)
      throws IOException {
    URI address = address(settings, model, revision, name);
    HttpURLConnection head = head(settings, address);
    int status = head.getResponseCode();
    String commit = requireNonNullElse(head.getHeaderField("X-Repo-Commit"), "");
    String tag =
        requireNonNullElse(
            head.getHeaderField("X-Linked-ETag"),
            requireNonNullElse(head.getHeaderField("ETag"), ""));
    String hash = tag.replaceAll("^W/|\"", "");
    // Both become file names, so they must be plain digits.
    if (status >= 400 || !commit.matches("\\p{XDigit}+") || !hash.matches("\\p{XDigit}+")) {
      throw new RoadsightException(
          "%s is not a folder, and the hub does not offer its %s (HTTP %d). Check the name, or set HF_TOKEN if the model is gated."
              .formatted(model, name, status));
    }
    return new HubFile(settings, address, name, commit, hash);
  }

  static boolean lacks(HubSettings settings, String model, String revision, String name)
      throws IOException {
    return head(settings, address(settings, model, revision, name)).getResponseCode() >= 400;
  }

  private static URI address(HubSettings settings, String model, String revision, String name) {
    return URI.create("%s/%s/resolve/%s/%s".formatted(settings.endpoint(), model, revision, name));
  }

  /** Follows no redirect: the hub states the facts, and storage holds the bytes. */
  private static HttpURLConnection head(HubSettings settings, URI address) throws IOException {
    HttpURLConnection head = open(settings, address, settings.answerTimeout());
    head.setRequestMethod("HEAD");
    head.setInstanceFollowRedirects(false);
    int status;
    try {
      status = head.getResponseCode();
    } catch (SocketTimeoutException e) {
      throw new Silence(settings, e);
    }
    if (status >= 500 || status == HTTP_TOO_MANY_REQUESTS) {
      throw new IOException("the hub answered " + status);
    }
    return head;
  }

  /** Goes on from where an earlier download stopped. */
  Path saveIn(Path blobs, Progress progress) throws IOException {
    Path blob = blobs.resolve(hash);
    if (Files.exists(blob)) {
      return blob;
    }
    Path partial = blobs.resolve(hash + ".incomplete");
    appendRest(partial, progress);
    if (!new Blob(blob).take(partial)) {
      throw new IOException(name + " arrived damaged");
    }
    return blob;
  }

  private void appendRest(Path partial, Progress progress) throws IOException {
    HttpURLConnection get = open(settings, address, settings.timeout());
    if (partial.toFile().length() > 0) {
      get.setRequestProperty("Range", "bytes=" + Files.size(partial) + "-");
    }
    if (get.getResponseCode() == HTTP_BAD_RANGE || get.getResponseCode() < HTTP_PARTIAL) {
      Files.deleteIfExists(partial);
    }
    long left = get.getContentLengthLong();
    try (var in = get.getInputStream();
        var out = Files.newOutputStream(partial, CREATE, APPEND);
        var meter = progress.start("Downloading " + name + " (MB)", Math.ceilDiv(left, MEGABYTE))) {
      for (byte[] chunk = in.readNBytes(MEGABYTE);
          chunk.length > 0;
          chunk = in.readNBytes(MEGABYTE)) {
        out.write(chunk);
        left -= chunk.length;
        meter.advance(1);
      }
    }
    if (left > 0) {
      throw new IOException(name + " was cut short");
    }
  }

  /**
   * Unlike HttpClient, this times out on a body that stalls. It keeps the token from other hosts.
   */
  private static HttpURLConnection open(HubSettings settings, URI address, Duration timeout)
      throws IOException {
    var connection = (HttpURLConnection) address.toURL().openConnection();
    connection.setConnectTimeout(Ints.saturatedCast(timeout.toMillis()));
    connection.setReadTimeout(Ints.saturatedCast(timeout.toMillis()));
    settings
        .token()
        .ifPresent(token -> connection.setRequestProperty("Authorization", "Bearer " + token));
    return connection;
  }
}

import static java.net.http.HttpResponse.BodyHandlers.ofByteArray;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A reviewer's browser, as far as the server can tell. Any answer but a success is a failure. */
record Client(HttpClient http, String console) {
  Client(String console) {
    this(HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build(), console);
  }

  byte[] get(String path) throws IOException, InterruptedException {
    return send(request(path).header("Accept", "text/html"));
  }

  JsonNode post(String path, Object body) throws IOException, InterruptedException {
    byte[] json = JsonMapper.shared().writeValueAsBytes(body);
    var request = request(path).header("Content-Type", "application/json");
    return JsonMapper.shared().readTree(send(request.POST(HttpRequest.BodyPublishers.ofByteArray(json))));
  }

  /** A form, as htmx posts it. */
  byte[] submit(String path, String form) throws IOException, InterruptedException {
    var request = request(path).headers("Content-Type", "application/x-www-form-urlencoded", "HX-Request", "true");
    return send(request.POST(HttpRequest.BodyPublishers.ofString(form)));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(console + path)).header("Cookie", "roadsight-name=bench");
  }

  private byte[] send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<byte[]> response = http.send(request.build(), ofByteArray());
    if (response.statusCode() != 200) {
      throw new IOException(response.uri() + " answered with status " + response.statusCode());
    }
    return response.body();
  }
}

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Accepts one written item after another, as the review page does. */
final class AnswerSteps {
  private final Client client;
  private String page;

  AnswerSteps(Client client) throws IOException, InterruptedException {
    this.client = client;
    page = new String(client.get("/answers"), UTF_8);
  }

  /** The decision is answered with the next item, whose picture is then fetched. */
  void accept() throws IOException, InterruptedException {
    String form = "version=" + find("name=\"version\" value=\"(\\d+)") + "&answer=" + URLEncoder.encode("Yes.", UTF_8);
    page = new String(client.submit(find("<form class=\"stack\" hx-post=\"([^\"]+)"), form), UTF_8);
    client.get(find("<img src=\"(/pictures/\\w+)"));
  }

  private String find(String pattern) throws IOException {
    Matcher found = Pattern.compile(pattern).matcher(page);
    if (!found.find()) {
      throw new IOException("The review page has no item to accept.");
    }
    return found.group(1).replace("&#61;", "=").replace("&amp;", "&");
  }
}

package org.roadsight.app.console.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.web.Door;
import org.roadsight.jobs.users.Users;

/** Both gates, on loopback. A token makes a door as guarded as any other address does. */
class AccessTest {
  private static final String TOKEN = "0123456789abcdef";
  private static final String PASSWORD = "correct-horse-battery";
  private static final List<String> reached = new CopyOnWriteArrayList<>();

  @TempDir static Path folder;
  private static Users users;
  private static OpenConsole local;
  private static OpenConsole guarded;

  @BeforeAll
  static void start() {
    users = new Users(folder, 1);
    users.add("admin", true, PASSWORD);
    users.add("reviewer", false, PASSWORD);
    Area probes =
        routes -> {
          routes.get("/probe", _ -> reached.add("read"));
          routes.post("/probe", visit -> reached.add("decided by " + visit.user().name()));
          routes.postForAdministrators("/probe/job", _ -> reached.add("job"));
          routes.getForMachines("/probe/figures", _ -> reached.add("figures"));
        };
    local = OpenConsole.on(folder, probes);
    var door = new Door("127.0.0.1", 0, TOKEN);
    guarded = OpenConsole.on(folder, door, door.gate(users), probes);
  }

  @AfterAll
  static void stop() {
    local.close();
    guarded.close();
  }

  @BeforeEach
  void forget() {
    reached.clear();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Host: site.example",
        "Origin: https://site.example",
        "Origin: null",
        "Sec-Fetch-Site: cross-site",
        "Sec-Fetch-Site: same-site",
        "X-Forwarded-For: 192.0.2.1"
      })
  void loopbackConsoleRefusesWhatComesFromElsewhere(String header) throws IOException {
    assertThat(send(local, "GET /probe", "", header, "Accept: text/html"))
        .startsWith("HTTP/1.1 403")
        .doesNotContain("<html");
    assertThat(send(local, "POST /probe", "", header, "Cookie: roadsight-name=a"))
        .startsWith("HTTP/1.1 403");
    assertThat(reached).isEmpty();
  }

  @Test
  void decisionOnLoopbackNeedsAName() throws IOException {
    assertThat(send(local, "POST /probe", "")).startsWith("HTTP/1.1 401");
    assertThat(send(local, "POST /sign-in", "name=%3Dcmd")).startsWith("HTTP/1.1 400");
    send(local, "POST /probe", "", cookie(send(local, "POST /sign-in", "name=+Zo%C3%AB+")));

    assertThat(reached).containsExactly("decided by Zoë");
  }

  @ParameterizedTest
  @ValueSource(strings = {"//site.example", "/%5Csite.example", "https://site.example", "/%09/x"})
  void signingInNeverLeadsToAnotherSite(String next) throws IOException {
    assertThat(send(local, "POST /sign-in", "name=a&next=" + next)).contains("Location: /\r\n");
  }

  @Test
  void strangerSeesNothingButTheSignIn() throws IOException {
    for (String request : List.of("GET /", "GET /probe", "GET /probe/figures", "GET /nowhere")) {
      assertThat(send(guarded, request, "", "Cookie: roadsight-name=a")).startsWith("HTTP/1.1 401");
    }
    assertThat(send(guarded, "GET /sign-in", ""))
        .doesNotContain(folder.getFileName().toString(), "Overview");
  }

  @Test
  void tokenOpensTheApiAndMachinesReadsOnly() throws IOException {
    String token = "Authorization: Bearer " + TOKEN;

    assertThat(send(guarded, "GET /v1/models", "", token)).startsWith("HTTP/1.1 200");
    assertThat(send(guarded, "GET /v1/models", "", signIn("admin"))).startsWith("HTTP/1.1 401");
    for (String request : List.of("GET /probe", "POST /probe/job", "GET /probe/figures")) {
      send(guarded, request, "", token);
    }
    assertThat(reached).containsExactly("figures");
  }

  @Test
  void onlyAdministratorsStartJobs() throws IOException {
    String reviewer = signIn("Reviewer");

    assertThat(send(guarded, "POST /probe/job", "", reviewer)).startsWith("HTTP/1.1 403");
    send(guarded, "POST /probe", "", reviewer);
    send(guarded, "POST /probe/job", "", signIn("admin"));
    assertThat(reached).containsExactly("decided by reviewer", "job");
  }

  @Test
  void sessionEndsWithItsUserItsPasswordOrASignOut() throws IOException {
    users.add("removed", false, PASSWORD);
    users.add("renewed", false, PASSWORD);
    List<String> sessions = List.of(signIn("removed"), signIn("renewed"), signIn("reviewer"));

    users.remove("removed");
    users.add("removed", false, PASSWORD);
    users.setPassword("renewed", PASSWORD + "2");
    send(guarded, "POST /sign-out", "", sessions.getLast());

    for (String session : sessions) {
      assertThat(send(guarded, "GET /probe", "", session)).startsWith("HTTP/1.1 401");
    }
  }

  @Test
  void sessionBehindATlsProxyIsSentOnlyOverTls() throws IOException {
    String answer =
        send(
            guarded,
            "POST /sign-in",
            "name=admin&password=" + PASSWORD,
            "Origin: https://console.example",
            "Sec-Fetch-Site: same-origin",
            "X-Forwarded-For: 192.0.2.1");

    assertThat(answer).startsWith("HTTP/1.1 303").contains("HttpOnly; SameSite=Lax; Secure");
  }

  @Nested
  class InChromium {
    @RegisterExtension final Browser browser = new Browser();

    @Test
    void sharedLinkLeadsThroughTheSignIn() {
      browser.open(guarded.url("/?dataset=x"));
      browser.find("[name=name]").sendKeys("reviewer", Keys.TAB, "a wrong password", Keys.ENTER);
      browser.awaitText("[role=alert]", "is wrong");
      browser.screenshot("sign-in");
      browser.find("[name=password]").sendKeys(PASSWORD, Keys.ENTER);
      browser.awaitText(".who", "reviewer");
      assertThat(browser.driver().getCurrentUrl()).endsWith("/?dataset=x");

      browser.find(".tools form button").click();
      browser.awaitText("h1", "Sign in");
    }

    @Test
    void pageOfAnotherSiteCanLinkToTheConsoleAndNoMore() throws IOException {
      byte[] page =
          """
          <body onload="document.title = 'tried'"><img src="URL"><iframe name="f" src="URL"></iframe>
          <script src="URL"></script><form method="post" action="URL"></form><a href="URL">link</a>
          """
              .replace("URL", local.url("/probe"))
              .getBytes(UTF_8);
      HttpServer other =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
              0,
              "/",
              exchange -> {
                try (exchange) {
                  exchange.getResponseHeaders().set("Content-Type", "text/html");
                  exchange.sendResponseHeaders(200, page.length);
                  exchange.getResponseBody().write(page);
                }
              });
      other.start();
      try {
        String address = "http://127.0.0.1:" + other.getAddress().getPort();
        browser.openAs("someone", address);
        browser.until("it has loaded", () -> "tried".equals(browser.driver().getTitle()));
        browser.find("form").submit();
        browser.awaitText("body", "may not use this console");
        assertThat(reached).isEmpty();

        browser.open(address);
        browser.find("a").click();
        browser.until("the link is followed", () -> reached.contains("read"));
        browser.forgiveErrors();
      } finally {
        other.stop(0);
      }
    }
  }

  private static String signIn(String name) throws IOException {
    return cookie(send(guarded, "POST /sign-in", "name=%s&password=%s".formatted(name, PASSWORD)));
  }

  private static String cookie(String answer) {
    assertThat(answer).contains("Set-Cookie");
    return answer.replaceFirst("(?s).*Set-(Cookie: [^;]*).*", "$1");
  }

  /** By hand, since Java's client will not send any Host. */
  private static String send(OpenConsole to, String request, String form, String... headers)
      throws IOException {
    var address = URI.create(to.url("/"));
    String lines = String.join("", List.of(headers).stream().map(it -> it + "\r\n").toList());
    try (var socket = new Socket(address.getHost(), address.getPort())) {
      socket
          .getOutputStream()
          .write(
              (request
                      + " HTTP/1.1\r\nConnection: close\r\n"
                      + (lines.contains("Host:") ? "" : "Host: " + address.getAuthority() + "\r\n")
                      + lines
                      + "Content-Type: application/x-www-form-urlencoded\r\n"
                      + "Content-Length: %d\r\n\r\n%s".formatted(form.length(), form))
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}

package org.roadsight.app.console.wall;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.roadsight.app.console.Browser;
import org.roadsight.data.scene.Label;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class WallTest {
  private static final String ODD = "<b>A/1 & é</b>";

  @RegisterExtension static final Browser browser = new Browser();

  @TempDir Path folder;

  @Test
  void operatorWorksAnIncidentByKeysWhileTheWallChanges() {
    try (var room = new ControlRoom(folder, List.of(ODD, "second", "dead", "unchecked"))) {
      room.film(ODD, 2, true);
      room.monitor.feeds().fail("dead", "it refuses the password");
      room.send("unchecked");
      browser.openAs("Operator", room.console.url("/wall"));
      assertThat(browser.all(".tile .badge"))
          .map(WebElement::getText)
          .containsExactly("hazard seen", "blind", "blind", "not checked");
      browser.awaitText("#unwatched", "spill");
      browser.find(".tile img[src]");
      awaitPicture();

      browser.press("a");
      browser.awaitText("#live:not([aria-busy]) .chosen", "acknowledged by Operator");
      browser.press("/", "sec");
      room.film("second", 2, true);
      browser.awaitText(".incident:first-child", "Camera second");
      assertThat(browser.driver().getTitle()).startsWith("(1) ");
      assertThat(browser.driver().switchTo().activeElement().getDomProperty("value"))
          .isEqualTo("sec");

      browser.press(Keys.ESCAPE, "f");
      browser.awaitText("#live:not([aria-busy]) .chosen", "false, says Operator");
      var scene = room.workspace.frames().scenes().getFirst();
      assertThat(scene.frame().camera()).isEqualTo(ODD);
      assertThat(scene.labels()).map(Label::spelling).containsExactly("no-accident");
      browser.press("u");
      browser.awaitText(".chosen", "Undid");
      assertThat(room.workspace.frames().scenes()).isEmpty();

      // The server still takes connections, but answers none.
      synchronized (room.incidents) {
        browser.awaitText("#lost", "No connection");
        assertThat(browser.all(".tile .badge")).noneMatch(WebElement::isDisplayed);
      }
      browser.until("it is back", () -> !browser.find("#lost").isDisplayed());

      room.film(ODD, 6, false);
      room.incidents.flush();
      browser.press("p");
      browser.find(".past a").click();
      browser.awaitText(".history", "Cleared");
      browser.find(".incident p a").click();
      browser.awaitText("h1", ODD);
      browser.find("[name=question]").sendKeys("Is a gate open", Keys.ENTER);
      browser.awaitText("#camera", "Is a gate open?");
    }
  }

  @Test
  void programsLearnThatALargeNetworkIsNotBeingWatched() throws Exception {
    var ids = IntStream.range(0, 1100).mapToObj(it -> "camera-" + it).toList();
    try (var room = new ControlRoom(folder, ids)) {
      room.film("camera-0", 2, true);

      JsonNode cameras = JsonMapper.shared().readTree(get(room, "/api/cameras").body());
      assertThat(cameras).hasSize(1100);
      assertThat(cameras.at("/0/health").asString()).isEqualTo("live");
      assertThat(cameras.at("/1/health").asString()).isEqualTo("offline");
      assertThat(get(room, "/api/incidents").body())
          .contains(cameras.at("/0/incidents/0").toString());
      assertThat(get(room, "/metrics").body())
          .contains(
              "roadsight_cameras{health=\"offline\"} 1099.0",
              "roadsight_healthy 0.0",
              "roadsight_incident_changes_total{change=\"opened\"} 1.0")
          .doesNotContain("camera-");
      assertThat(get(room, "/wall").body().lines().filter(it -> it.contains("card tile")))
          .hasSize(24);
    }
  }

  @Test
  void healthCheckFailsWhenFramesComeButNobodyLooks() throws Exception {
    try (var room = new ControlRoom(folder, List.of("a"))) {
      room.film("a", 1, false);
      assertThat(get(room, "/health").statusCode()).isEqualTo(200);

      for (int minute = 0; minute < 10; minute++) {
        room.pass(Duration.ofMinutes(1));
        room.send("a");
      }
      assertThat(get(room, "/health").statusCode()).isEqualTo(503);
      assertThat(get(room, "/api/cameras").body()).contains("\"live\"", "not checked");
    }
  }

  private static void awaitPicture() {
    browser.until(
        "its picture is shown",
        () -> !"0".equals(browser.find(".incident img").getDomProperty("naturalWidth")));
  }

  private static HttpResponse<String> get(ControlRoom room, String path)
      throws IOException, InterruptedException {
    try (var client = HttpClient.newHttpClient()) {
      var request = HttpRequest.newBuilder(URI.create(room.console.url(path))).build();
      return client.send(request, HttpResponse.BodyHandlers.ofString());
    }
  }
}

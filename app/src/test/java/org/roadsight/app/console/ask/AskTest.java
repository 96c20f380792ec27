package org.roadsight.app.console.ask;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.roadsight.app.cli.MockModel;
import org.roadsight.app.console.Browser;
import org.roadsight.app.console.DrawnWorkspace;
import org.roadsight.app.console.OpenConsole;
import org.roadsight.app.console.kit.Site;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.compare.Shelf;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.LazyModel;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.json.JsonMapper;

/** The tiny checkpoint is served, beside an endpoint that always finds one box. */
class AskTest {
  private static final String TINY = "../fixtures/tiny-smolvlm";
  private static final String FOUND = "<b>At</b> [10, 20, 40, 60]";
  private static final Path OWN_PICTURE = Path.of("../docs/pictures/footage.jpg");

  @RegisterExtension static final Browser browser = new Browser();

  @TempDir static Path folder;
  private static Workspace workspace;
  private static Frame frame;
  private static MockModel endpoint;
  private static LazyModel served;
  private static OpenConsole console;

  @BeforeAll
  static void start() throws IOException {
    workspace = DrawnWorkspace.copyTo(folder);
    frame = workspace.frames().scenes().getFirst().frame();
    endpoint = new MockModel(request -> request.contains("Refuse") ? "refused" : FOUND);
    Files.writeString(
        folder.resolve("roadsight.yaml"),
        "endpoints: {mock: {url: '%s', model: m, profile: percent}}".formatted(endpoint.url()));
    var options = new ModelOptions(32 * 32, null, null, Precision.FP32, 6, true, Device.CPU, 1);
    Models models = Models.remembering(folder, options, Progress.SILENT);
    served = new LazyModel(TINY, () -> models.resolve(TINY));
    var site = new Site(folder, Progress.SILENT);
    console = OpenConsole.on(folder, new AskArea(site, new Shelf(folder, models, served)));
  }

  @AfterAll
  static void stop() {
    console.close();
    served.close();
    endpoint.close();
  }

  @Test
  void linkedFrameIsAnsweredByTwoModelsWithBoxesDrawn() {
    browser.open(console.url("/ask?second=mock&frame=" + frame.id()));
    browser.awaitText("#shots", frame.file());
    browser.press("/", "Where?", Keys.ENTER);
    browser.until("both are done", () -> browser.all(".answer[aria-busy=false]").size() == 2);
    browser.screenshot("ask");

    var picture = PictureFiles.read(workspace.frames().pictureFile(frame.pixelHash()));
    String direct =
        served
            .get()
            .chat()
            .answer(ChatRequest.about(List.of(picture), List.of("Where?")))
            .getFirst()
            .text();
    assertThat(browser.all(".answer .text"))
        .extracting(it -> it.getDomProperty("textContent"))
        .containsExactly(direct, FOUND);
    assertThat(browser.find(".answer.other img").getSize().getHeight()).isGreaterThan(100);
    var box = browser.find(".answer.other rect");
    assertThat(List.of("x", "y", "width", "height"))
        .extracting(box::getDomAttribute)
        .containsExactly("10.0%", "20.0%", "30.0%", "40.0%");
    assertThat(browser.driver().getCurrentUrl()).contains(frame.id(), "question=Where");
  }

  @Test
  void pickedAndOwnPicturesGoTogetherAndNoneIsStored() throws IOException {
    List<Path> before = storedFiles();
    browser.open(console.url("/ask?first=mock"));
    browser.find("#files").sendKeys(OWN_PICTURE.toRealPath().toString());
    browser.press("p");
    browser.awaitText("#picker", "1–20 of 30");
    browser.find("#choices button").click();
    browser.press("]");
    browser.awaitText("#picker", "21–30 of 30");
    browser.all("#choices button").subList(0, 2).forEach(it -> it.click());
    browser.awaitText(".toast", "Three pictures are the most");
    browser.screenshot("ask-picker");
    browser.press(Keys.ESCAPE);
    browser.find("textarea").sendKeys("Which camera?", Keys.ENTER);
    browser.awaitText(".answer .text", FOUND);

    assertThat(endpoint.requests.getLast().toString())
        .containsSubsequence("Camera 1:", "data:image", "Camera 2:", "Camera 3:", "Which camera?");
    assertThat(storedFiles()).containsExactlyInAnyOrderElementsOf(before);

    browser.press("!", Keys.ESCAPE, "1");
    browser.until("the answer has gone with a picture", () -> !browser.find(".text").isDisplayed());
    browser.find("textarea").sendKeys(" Refuse.", Keys.ENTER);
    browser.awaitText(".answer .notice", "mock gave no answer");
  }

  @Test
  void callerNamesNoAddressAndNoFolder() throws IOException, InterruptedException {
    int before = endpoint.requests.size();
    var picture = Map.of("camera", "1", "name", "a", "frame", frame.id());

    for (String model : List.of(endpoint.url() + "#m", Path.of(TINY).toRealPath().toString())) {
      assertThat(post(Map.of("model", model, "question", "Why?", "pictures", List.of(picture))))
          .startsWith("400 That model is not on offer");
    }
    assertThat(endpoint.requests).hasSize(before);
  }

  @Test
  void badQuestionOrPictureIsExplained() throws IOException, InterruptedException {
    var damaged = Map.of("camera", "1", "name", "cut.jpg", "bytes", new byte[] {1, 2, 3});

    assertThat(post(Map.of("model", "mock"))).startsWith("400 Give a question");
    assertThat(post(Map.of("model", "mock", "question", "Why?", "pictures", List.of(damaged))))
        .contains("failure", "cut.jpg");
  }

  private static String post(Object body) throws IOException, InterruptedException {
    try (var client = HttpClient.newHttpClient()) {
      var response =
          client.send(
              HttpRequest.newBuilder(URI.create(console.url("/ask/answer")))
                  .POST(
                      HttpRequest.BodyPublishers.ofString(
                          JsonMapper.shared().writeValueAsString(body)))
                  .build(),
              HttpResponse.BodyHandlers.ofString());
      return response.statusCode() + " " + response.body();
    }
  }

  /**
   * All but the database, and the endpoint's replies, each of which is far smaller than a picture.
   */
  private static List<Path> storedFiles() throws IOException {
    try (var files = Files.walk(folder)) {
      return files
          .filter(it -> Files.isRegularFile(it) && it.toFile().length() > 1000)
          .filter(it -> !it.getFileName().toString().startsWith("roadsight.db"))
          .toList();
    }
  }
}

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Frame;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Starts "serve" on a workspace, times each page of a list and the step to the next review item
 * through HTTP, and prints Markdown. Its arguments are the workspace, the list and the launcher.
 */
final class ConsoleBench {
  private static final int WARM_UP = 10;
  private static final int REQUESTS = Integer.getInteger("requests", 100);
  private static final Pattern BLANK = Pattern.compile("\\{(.*?)}");

  private interface Step {
    void take() throws IOException, InterruptedException;
  }

  private final RandomGenerator random = new SplittableRandom(0);
  private final List<Frame> frames = new ArrayList<>();

  void main(String[] arguments) throws IOException, InterruptedException {
    Workspace workspace = Workspace.open(Path.of(arguments[0]));
    var all = workspace.catalogue().find(FrameFilter.ALL, 0, 1);
    for (int skip = 0; skip < all.total(); skip += all.total() / 20 + 1) {
      workspace.catalogue().find(FrameFilter.ALL, skip, 250).items().stream().map(Dossier::frame).forEach(frames::add);
    }
    List<String> command = new ArrayList<>(Arrays.asList(arguments).subList(2, arguments.length));
    command.addAll(List.of("serve", "-w", arguments[0], "--port", "0", "--json"));
    Process server = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (var output = JsonMapper.shared().createParser(server.getInputStream())) {
      JsonNode ready = output.readValueAsTree();
      var client = new Client(ready.get("console").asString());
      awaitBackgroundWork(client, workspace);
      IO.println("| Page | Median, ms | 95th percentile, ms |\n|---|--:|--:|");
      for (String line : Files.readAllLines(Path.of(arguments[1]))) {
        if (!line.startsWith("#")) {
          String[] page = line.split("\t", 2);
          time(page[0], () -> client.get(BLANK.matcher(page[1]).replaceAll(it -> fill(it.group(1)))));
        }
      }
      timeReview(client);
      time("Next answer to review: accept, get the next and its picture", new AnswerSteps(client)::accept);
    } finally {
      server.destroy();
    }
  }

  /** A new workspace is indexed, and its queue put in order, once. */
  private static void awaitBackgroundWork(Client client, Workspace workspace) throws IOException, InterruptedException {
    while (next(client).get("soon").asBoolean()
        || workspace.labelQueue().state().outdated()
        || workspace.catalogue().outdated() > 0) {
      Thread.sleep(1_000);
    }
  }

  /** Without the browser's fetching ahead, which leaves only the acceptance to wait for. */
  private static void timeReview(Client client) throws IOException, InterruptedException {
    List<Long> edits = new ArrayList<>();
    JsonNode[] shown = {next(client).get("sheet")};
    time(
        "Next frame to review: accept, fetch the next and its picture",
        () -> {
          JsonNode sheet = shown[0];
          var boxes = sheet.get("boxes").valueStream().map(it -> Map.of("name", it.get("name"), "box", it.get("box"))).toList();
          var review = Map.of("boxes", boxes, "complete", sheet.get("complete"), "tags", sheet.get("tags"));
          String address = "/labels/" + sheet.get("id").asString();
          edits.add(client.post(address, Map.of("revision", sheet.get("revision"), "review", review)).asLong());
          shown[0] = next(client).get("sheet");
          client.get(shown[0].get("picture").asString());
        });
    for (long edit : edits) {
      client.post("/frames/undo?edit=" + edit, Map.of());
    }
  }

  private static JsonNode next(Client client) throws IOException, InterruptedException {
    return client.post("/labels/next", Map.of("but", List.of()));
  }

  private static void time(String title, Step step) throws IOException, InterruptedException {
    double[] millis = new double[REQUESTS];
    for (int i = -WARM_UP; i < REQUESTS; i++) {
      long start = System.nanoTime();
      step.take();
      millis[Math.max(0, i)] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    double slow = millis[Math.ceilDiv(95 * REQUESTS, 100) - 1];
    IO.println(String.format(Locale.ROOT, "| %s | %.0f | %.0f |", title, millis[REQUESTS / 2], slow));
  }

  private String fill(String blank) {
    Frame frame = frames.get(random.nextInt(frames.size()));
    String[] choices = blank.split("\\|", -1);
    return switch (blank) {
      case "frame" -> frame.id();
      case "camera" -> frame.cluster();
      case "picture" -> frame.pixelHash();
      default ->
          blank.startsWith("1..")
              ? "" + (1 + random.nextInt(Integer.parseInt(blank.substring(3))))
              : choices[random.nextInt(choices.length)];
    };
  }
}

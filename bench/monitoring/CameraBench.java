import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Runs {@code serve --cameras} on a {@link Network}, and prints a row for each minute.
 *
 * <p>Arguments: the data folder, a scratch folder that holds a workspace, the minutes, and the
 * command that starts serve.
 */
final class CameraBench {
  private CameraBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path data = Path.of(arguments[0]);
    Path scratch = Path.of(arguments[1]);
    try (var network =
        new Network(List.of(data.resolve("lta-2021-boxes"), data.resolve("lta-2022-snapshots")))) {
      Path cameras = Files.writeString(scratch.resolve("cameras.csv"), network.cameraFile());
      List<String> command = new ArrayList<>(List.of(arguments).subList(3, arguments.length));
      command.addAll(List.of("--cameras", cameras.toString(), "--port", "0", "--json"));
      command.addAll(List.of("-w", scratch.resolve("workspace").toString()));
      Process serve =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      try {
        measure(network, serve, Integer.parseInt(arguments[2]));
      } finally {
        serve.destroy();
        if (!serve.waitFor(30, TimeUnit.SECONDS)) {
          serve.destroyForcibly();
        }
      }
    }
  }

  private static void measure(Network network, Process serve, int minutes)
      throws IOException, InterruptedException {
    String console =
        serve
            .inputReader()
            .lines()
            .flatMap(line -> Pattern.compile("http://[\\d.:]+").matcher(line).results())
            .findFirst()
            .orElseThrow(() -> new IOException("serve ended before it was ready"))
            .group();
    Instant began = network.firstPoll.join();
    System.out.println(
        "| Minute | Polls | On time | Health | Threads | Resident MB | Frames by tier |\n"
            + "|---|---|---|---|---|---|---|");
    Map<String, Long> earlier = Map.of();
    for (int minute = 1; minute <= minutes; minute++) {
      Thread.sleep(Duration.between(Instant.now(), began.plus(Duration.ofMinutes(minute))));
      long polls = network.polls.sumThenReset();
      long onTime = network.onTime.sumThenReset();
      String metrics = fetch(console + "/metrics");
      Map<String, Long> tiers = series(metrics, "roadsight_frames_total");
      System.out.println(
          String.join(
              " | ",
              "| " + minute,
              String.valueOf(polls),
              String.valueOf(onTime),
              growth(Map.of(), series(metrics, "roadsight_cameras")),
              String.valueOf(status(serve, "Threads")),
              String.valueOf(status(serve, "VmRSS") / 1024),
              growth(earlier, tiers) + " |"));
      earlier = tiers;
    }
    System.out.println(
        "\nPolls are those of the " + Network.SOUND + " sound cameras, each due once a minute.");
  }

  private static String fetch(String address) throws IOException {
    try (InputStream in = URI.create(address).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** A metric's values by its one label. */
  private static Map<String, Long> series(String metrics, String name) {
    Map<String, Long> values = new LinkedHashMap<>();
    Pattern.compile("(?m)^" + name + "\\{\\w+=\"(.+)\"} (\\S+)")
        .matcher(metrics)
        .results()
        .forEach(it -> values.put(it.group(1), Math.round(Double.parseDouble(it.group(2)))));
    return values;
  }

  private static String growth(Map<String, Long> before, Map<String, Long> after) {
    return after.entrySet().stream()
        .map(it -> (it.getValue() - before.getOrDefault(it.getKey(), 0L)) + " " + it.getKey())
        .collect(joining(", "));
  }

  private static long status(Process process, String field) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
        .filter(line -> line.startsWith(field + ":"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}

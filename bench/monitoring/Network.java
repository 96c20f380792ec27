import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Snapshot cameras on loopback that replay real ones. Every tenth is broken. */
final class Network implements AutoCloseable {
  static final int CAMERAS = 1100;
  static final int SOUND = CAMERAS - CAMERAS / 10;

  private static final long MINUTE = Duration.ofMinutes(1).toNanos();
  private static final long SLACK = Duration.ofSeconds(2).toNanos();

  private enum Fault {
    HANGS,
    TRICKLES,
    HANGS_UP,
    SERVER_ERROR,
    WEB_PAGE,
    HALF_A_PICTURE,
    FROZEN,
    SHARED_CARD
  }

  final CompletableFuture<Instant> firstPoll = new CompletableFuture<>();
  final LongAdder polls = new LongAdder();

  /** Those within two seconds of a whole number of minutes after their camera's first. */
  final LongAdder onTime = new LongAdder();

  private final List<List<Path>> sites = new ArrayList<>();
  private final Map<Integer, Long> firstPolls = new ConcurrentHashMap<>();
  private final HttpServer server;

  /** A JPEG's name in these folders begins with its camera's number. */
  Network(List<Path> folders) throws IOException {
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        sites.addAll(
            files
                .filter(it -> it.toString().endsWith(".jpg"))
                .sorted()
                .collect(groupingBy(Network::site, TreeMap::new, toList()))
                .values());
      }
    }
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), CAMERAS);
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.createContext("/", this::answer);
    server.start();
  }

  String cameraFile() {
    String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    return IntStream.range(0, CAMERAS)
        .mapToObj(it -> "bench" + it + "," + address + it + "\n")
        .collect(joining("", "id,source\n", ""));
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private static String site(Path file) {
    return file.getFileName().toString().replaceFirst("\\D.*", "");
  }

  private void answer(HttpExchange exchange) throws IOException {
    int camera = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
    long now = System.nanoTime();
    long since = now - firstPolls.computeIfAbsent(camera, _ -> now);
    int minute = (int) ((since + MINUTE / 2) / MINUTE);
    firstPoll.complete(Instant.now());
    try (exchange) {
      if (camera % 10 == 9) {
        fail(exchange, camera, Fault.values()[camera / 10 % Fault.values().length]);
      } else {
        polls.increment();
        onTime.add(Math.abs(since - minute * MINUTE) <= SLACK ? 1 : 0);
        send(exchange, picture(camera, minute));
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void fail(HttpExchange exchange, int camera, Fault fault)
      throws IOException, InterruptedException {
    switch (fault) {
      case HANGS -> Thread.sleep(Duration.ofMinutes(2));
      case TRICKLES -> {
        exchange.sendResponseHeaders(200, 0);
        for (byte next : picture(camera, 0)) {
          exchange.getResponseBody().write(next);
          exchange.getResponseBody().flush();
          Thread.sleep(1000);
        }
      }
      case HANGS_UP -> exchange.close();
      case SERVER_ERROR -> exchange.sendResponseHeaders(503, -1);
      case WEB_PAGE -> send(exchange, "<html>Please sign in</html>".getBytes(UTF_8));
      case HALF_A_PICTURE -> {
        byte[] whole = picture(camera, 0);
        send(exchange, Arrays.copyOf(whole, whole.length / 2));
      }
      case FROZEN -> send(exchange, picture(camera, 0));
      case SHARED_CARD -> send(exchange, picture(CAMERAS, 0));
    }
  }

  /** The camera's number goes into the quantisers, so that no two cameras send the same pixels. */
  private byte[] picture(int camera, int minute) throws IOException {
    List<Path> frames = sites.get(camera % sites.size());
    byte[] jpeg = Files.readAllBytes(frames.get(minute % frames.size()));
    int at = 2;
    while (jpeg[at + 1] != (byte) 0xDB) {
      at += 2 + ((jpeg[at + 2] & 0xFF) << 8 | (jpeg[at + 3] & 0xFF));
    }
    int round = camera / sites.size();
    for (int bit = 0; round >> bit > 0; bit++) {
      jpeg[at + 6 + bit] += (byte) (round >> bit & 1);
    }
    return jpeg;
  }

  private static void send(HttpExchange exchange, byte[] body) throws IOException {
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
  }
}

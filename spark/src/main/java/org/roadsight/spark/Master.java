package org.roadsight.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;

/**
 * Where Spark runs.
 *
 * @param driverAddress by which executors reach this process; empty to leave that to Spark
 * @param localCores if Spark runs inside this process
 */
record Master(String url, Optional<String> driverAddress, OptionalInt localCores) {
  private static final Pattern LOCAL = Pattern.compile("local(?:\\[(?:([1-9]\\d{0,3})|\\*)])?");
  private static final String STANDALONE = "spark://";
  private static final int CONNECT_MILLISECONDS = 5000;

  /** Fails at once if a standalone master does not answer. Spark would try for a minute. */
  static Master at(String url) {
    Matcher local = LOCAL.matcher(url);
    if (local.matches()) {
      int all = url.equals("local") ? 1 : Runtime.getRuntime().availableProcessors();
      return new Master(
          url,
          Optional.of(InetAddress.getLoopbackAddress().getHostAddress()),
          OptionalInt.of(local.group(1) == null ? all : Integer.parseInt(local.group(1))));
    }
    if (url.matches(STANDALONE + "[^@/]+:\\d{1,5}")) {
      return new Master(url, Optional.of(addressFacing(url)), OptionalInt.empty());
    }
    if (url.equals("yarn") || url.startsWith("k8s://")) {
      return new Master(url, Optional.empty(), OptionalInt.empty());
    }
    throw new RoadsightException(
        "--spark takes spark://HOST:PORT or local[N], and under spark-submit also yarn or k8s://URL.");
  }

  /** That of the interface which leads to the master, and so loopback for a master on loopback. */
  private static String addressFacing(String url) {
    Exception failure = null;
    for (String name : Splitter.on(',').split(url.substring(STANDALONE.length()))) {
      try (var socket = new Socket()) {
        HostAndPort master = HostAndPort.fromString(name);
        socket.connect(
            new InetSocketAddress(master.getHost(), master.getPortOrDefault(0)),
            CONNECT_MILLISECONDS);
        return socket.getLocalAddress().getHostAddress();
      } catch (IOException | IllegalArgumentException e) {
        failure = e;
      }
    }
    throw new RoadsightException(
        "No Spark master answers at %s. Start it, or check --spark.".formatted(url),
        requireNonNull(failure));
  }
}

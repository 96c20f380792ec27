package org.roadsight.spark;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A standalone master and two workers of one core, each a process on loopback. */
final class Cluster implements AutoCloseable {
  static final String QUICK =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -XX:-UsePerfData";

  private static final String HOST = "127.0.0.1";
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private final Path home;
  private final int port;
  private final List<Process> processes = new ArrayList<>();
  private final Process secondWorker;

  Cluster(Path home) throws IOException, InterruptedException {
    this.home = home;
    Files.createDirectories(home.resolve("jars"));
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    Process master =
        java(
            "master",
            "-Dspark.master.rest.enabled=false",
            "org.apache.spark.deploy.master.Master",
            "--host",
            HOST,
            "--port",
            "" + port,
            "--webui-port",
            "0");
    while (!answers()) {
      checkState(master.isAlive(), "the master ended: %s", log("master"));
      Thread.sleep(50);
    }
    worker("one");
    secondWorker = worker("two");
  }

  String url() {
    return "spark://" + HOST + ":" + port;
  }

  /** Starts a JVM with the tests' class path. */
  Process java(String name, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(Splitter.on(' ').splitToList(QUICK));
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(home.resolve(name + ".log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "CLASSPATH",
                CLASS_PATH,
                "JAVA_HOME",
                System.getProperty("java.home"),
                "SPARK_DIST_CLASSPATH",
                CLASS_PATH,
                "SPARK_HOME",
                home.toString(),
                "SPARK_LOCAL_DIRS",
                home.toString(),
                "SPARK_LOCAL_IP",
                HOST,
                "SPARK_SCALA_VERSION",
                "2.13"));
    processes.add(builder.start());
    return processes.getLast();
  }

  String log(String name) throws IOException {
    return Files.readString(home.resolve(name + ".log"));
  }

  /** As if its machine had lost power. Returns how many executors went with it. */
  int killWorker() {
    return kill(secondWorker);
  }

  @Override
  public void close() {
    processes.forEach(Cluster::kill);
  }

  private Process worker(String name) throws IOException {
    return java(
        name,
        "org.apache.spark.deploy.worker.Worker",
        "--host",
        HOST,
        "--webui-port",
        "0",
        "--cores",
        "1",
        "--memory",
        "2g",
        "--work-dir",
        home.resolve(name).toString(),
        url());
  }

  private boolean answers() {
    try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static int kill(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
    return children.size();
  }
}

package org.roadsight.jobs.background;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Starts another JVM like this one: the same Java, options, class path and working folder. No shell
 * reads the arguments.
 *
 * @param main takes a job's folder and then a command line, and keeps a {@link Logbook} there
 */
public record Launcher(Class<?> main) {
  /** Their options are among this JVM's already, and would apply twice. */
  private static final List<String> VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** These listen on a port, which only one process can have. */
  private static final Pattern LISTENING =
      Pattern.compile("-agentlib:jdwp|-Xrunjdwp|-Dcom\\.sun\\.management\\.jmxremote");

  Process start(JobFolder folder, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(it -> !LISTENING.matcher(it).lookingAt())
        .forEach(command::add);
    // A jar's manifest grants native access only to a JVM that was started with -jar.
    command.add("--enable-native-access=ALL-UNNAMED");
    Collections.addAll(
        command,
        "-cp",
        System.getProperty("java.class.path"),
        main.getName(),
        folder.path().toString());
    command.addAll(arguments);
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(folder.log().toFile());
    builder.environment().keySet().removeAll(VARIABLES);
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }
}

package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.Natives;
import org.roadsight.core.RoadsightException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * What every command shares: {@code -w}, {@code --json}, {@code --debug} and the wording of
 * failures. A command extends this, has an example in its footer, and is listed in {@link Main}.
 */
abstract class Subcommand implements Callable<Integer> {
  private static final Path DEFAULT_WORKSPACE = Path.of("workspace");

  @Spec
  @SuppressWarnings("NullAway.Init") // set by picocli
  private CommandSpec spec;

  @Option(
      names = {"-w", "--workspace"},
      paramLabel = "DIR",
      order = 100,
      description = "The workspace. Default: ./workspace, or ./demo-workspace for demo.")
  private @Nullable Path workspace;

  @Option(names = "--json", order = 101, description = "Print the result as JSON.")
  private boolean json;

  @Option(names = "--debug", order = 102, description = "Show the stack trace of a failure.")
  private boolean debug;

  /** Does the work. To fail, it throws a {@link RoadsightException} or a {@link #wrongUsage}. */
  abstract void run(Terminal terminal);

  /** Whether it has work to save before it ends. Other commands just stop. */
  boolean savesOnCtrlC() {
    return false;
  }

  Path defaultWorkspace() {
    return DEFAULT_WORKSPACE;
  }

  final Path workspaceFolder() {
    return requireNonNullElse(workspace, defaultWorkspace());
  }

  /** The command line as it was typed, from the command's name on. */
  final List<String> typed() {
    return program().getParseResult().originalArgs();
  }

  /** The whole program's command line. */
  final CommandLine program() {
    return spec.root().commandLine();
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  @Override
  public final Integer call() {
    return savesOnCtrlC() ? CtrlC.cancels(this::status) : status();
  }

  private int status() {
    var err = spec.commandLine().getErr();
    Path named = workspaceFolder().equals(DEFAULT_WORKSPACE) ? null : workspaceFolder();
    try {
      run(new Terminal(spec.commandLine().getOut(), err, json, named));
      return ExitCode.OK;
    } catch (ParameterException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | UnsatisfiedLinkError e) {
      if (debug) {
        e.printStackTrace(err);
      }
      err.println(explain(e));
      return ExitCode.SOFTWARE;
    }
  }

  private static @Nullable String explain(Throwable failure) {
    return switch (failure) {
      case RoadsightException _,
          CancellationException _,
          UncheckedIOException _,
          InvalidPathException _ ->
          failure.getMessage();
      case OutOfMemoryError _ ->
          "Java ran out of memory. Give it more, as in ROADSIGHT_JAVA_OPTIONS=-Xmx8g.";
      case UnsatisfiedLinkError _ ->
          "A native library did not load (%s). roadsight needs %s, and a home folder that it may write to and run programs from."
              .formatted(failure.getMessage(), Natives.PLATFORMS);
      default ->
          "roadsight failed unexpectedly (%s). Run it again with --debug and report the output."
              .formatted(failure);
    };
  }
}

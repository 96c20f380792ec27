package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.List;
import org.roadsight.core.Natives;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code roadsight} program. Its exit status is 0 when done, 1 on failure, 2 on wrong usage.
 */
@Command(
    name = "roadsight",
    description = "From traffic-camera footage to a tuned vision-language model and its scores.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nExample:%n  roadsight demo",
    versionProvider = Version.class)
public final class Main {
  static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          DemoCommand.class,
          RunCommand.class,
          ImportCommand.class,
          RedactCommand.class,
          LabelCommand.class,
          GenerateCommand.class,
          StatusCommand.class,
          ExportCommand.class,
          TrainCommand.class,
          EvalCommand.class,
          ScoreCommand.class,
          AuditCommand.class,
          AskCommand.class,
          ServeCommand.class,
          BacktestCommand.class,
          UsersCommand.class,
          CompletionCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    var out = new PrintWriter(System.out, true, UTF_8);
    var err = new PrintWriter(System.err, true, UTF_8);
    Exit.after(() -> run(args, out, err));
  }

  /** Runs one command and returns its exit status. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    Natives.prepare();
    var commandLine = new CommandLine(new Main());
    needed(args).forEach(commandLine::addSubcommand);
    commandLine
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30)
        .setParameterExceptionHandler((e, _) -> wrongUsage(e, err));
    for (CommandLine command : commandLine.getSubcommands().values()) {
      command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
    }
    try {
      if (args.length == 0) {
        commandLine.usage(err);
        return CommandLine.ExitCode.USAGE;
      }
      return commandLine.execute(args);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Reading the options of all commands would take longer than a quick one's work. */
  private static List<Class<? extends Subcommand>> needed(String[] args) {
    return COMMANDS.stream()
        .filter(it -> args.length > 0 && it.getAnnotation(Command.class).name().equals(args[0]))
        .filter(it -> it != CompletionCommand.class)
        .findFirst()
        .<List<Class<? extends Subcommand>>>map(List::of)
        .orElse(COMMANDS);
  }

  private static int wrongUsage(ParameterException e, PrintWriter err) {
    err.println(e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See: " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return CommandLine.ExitCode.USAGE;
  }
}

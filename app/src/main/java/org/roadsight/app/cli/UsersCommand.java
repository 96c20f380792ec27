package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.users.Users;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "users",
    description = "Say who may sign in to a console that other machines can reach.",
    footer =
        "%nA password is asked for, or read from standard input.%n"
            + "%nExample:%n  roadsight users add ada --admin")
final class UsersCommand extends Subcommand {
  enum Action {
    ADD,
    REMOVE,
    PASSWORD,
    LIST
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "add, remove, password or list. Default: list.")
  private Action action = Action.LIST;

  @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "The user.")
  private @Nullable String name;

  @Option(names = "--admin", description = "With add: the user may also start and stop jobs.")
  private boolean administrator;

  record Entry(String name, boolean administrator) {}

  record Result(List<Entry> users) {}

  @Override
  void run(Terminal terminal) {
    if (administrator && action != Action.ADD) {
      throw wrongUsage(
          "--admin goes with add. To change a role, remove the user and add them again.");
    }
    var users = new Users(workspaceFolder());
    switch (action) {
      case ADD -> users.add(users.freeName(name()), administrator, password());
      case REMOVE -> users.remove(users.get(name()).name());
      case PASSWORD -> users.setPassword(users.get(name()).name(), password());
      case LIST -> {}
    }
    List<Entry> all =
        users.all().stream().map(it -> new Entry(it.name(), it.administrator())).toList();
    var table = new TextTable("user", "role");
    all.forEach(it -> table.row(it.name(), it.administrator() ? "administrator" : "reviewer"));
    terminal.result(
        new Result(all),
        all.isEmpty() ? "There are no users in " + workspaceFolder() + "." : table.toString());
    terminal.next(all.isEmpty() ? "users add NAME --admin" : "serve --host 0.0.0.0");
  }

  private String name() {
    if (name == null) {
      throw wrongUsage("Name the user, as in \"roadsight users add ada\".");
    }
    return name;
  }

  /** Never an argument, which other users of the machine could read. */
  @SuppressWarnings("SystemConsoleNull") // it is null without a terminal again since Java 25
  private static String password() {
    Console console = System.console();
    if (console == null) {
      var lines = new Scanner(System.in, UTF_8);
      return lines.hasNextLine() ? lines.nextLine() : "";
    }
    char[] typed = console.readPassword("Password: ");
    if (typed == null || !Arrays.equals(typed, console.readPassword("Once more: "))) {
      throw new RoadsightException("The two passwords differ, so nothing was changed.");
    }
    return new String(typed);
  }
}

package org.roadsight.app.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Shell;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** Where a command speaks. Its result goes to stdout, and everything else to stderr. */
final class Terminal {
  /** Takes the progress of a command that has no terminal. */
  static final ScopedValue<Progress> ONLOOKER = ScopedValue.newInstance();

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean json;
  private final @Nullable Path workspace;
  private final Progress progress;

  /** Built on first use, since most runs print text. */
  private static final class Json {
    static final JsonMapper MAPPER =
        JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .addModule(new SimpleModule().addSerializer(Path.class, ToStringSerializer.instance))
            .build();
  }

  /** {@code workspace} is null if later commands find it without {@code -w}. */
  Terminal(PrintWriter out, PrintWriter err, boolean json, @Nullable Path workspace) {
    this.out = out;
    this.err = err;
    this.json = json;
    this.workspace = workspace;
    boolean interactive =
        Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
    this.progress = ONLOOKER.orElse(new TerminalProgress(err, interactive));
  }

  Progress progress() {
    return progress;
  }

  /**
   * Prints the text or, with {@code --json}, the value on one line: keys in snake_case, enums in
   * lower case, paths as they are typed.
   */
  void result(Object value, String text) {
    out.println(json ? Json.MAPPER.writeValueAsString(value) : text.stripTrailing());
    out.flush();
  }

  /** Names the likely next command, as in {@code next("generate")}, for the same workspace. */
  void next(String command) {
    String where = workspace == null ? "" : " -w " + quoted(workspace.toString());
    err.println("Next: roadsight " + command + where);
  }

  /** The command, with {@code --dataset} unless it would take that dataset anyway. */
  static String onDataset(String command, String dataset) {
    return dataset.equals(Dataset.DEFAULT_NAME) ? command : command + " --dataset " + dataset;
  }

  /** The word as it must be typed in a shell. */
  static String quoted(String word) {
    return Shell.quoted(word);
  }
}

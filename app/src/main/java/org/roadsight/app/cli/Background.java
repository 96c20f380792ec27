package org.roadsight.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import org.roadsight.jobs.background.Logbook;

/** A command as a child process of the console. Its first argument is the folder of its job. */
public final class Background {
  private Background() {}

  public static void main(String[] args) {
    var logbook = new Logbook(Path.of(args[0]));
    Runtime.getRuntime().addShutdownHook(new Thread(logbook::shutDown));
    Exit.after(
        () ->
            ScopedValue.where(Terminal.ONLOOKER, logbook)
                .call(() -> run(Arrays.copyOfRange(args, 1, args.length), logbook)));
  }

  private static int run(String[] command, Logbook logbook) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status = Main.run(command, new PrintWriter(out), new PrintWriter(err));
    logbook.end(
        new Logbook.Ending(
            status == 0,
            out.toString().stripTrailing(),
            status == 0 ? "" : err.toString().strip()));
    return status;
  }
}

package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs several commands in one JVM, from which the build records the start-up cache. Each ends with
 * the argument ";", and the first that fails ends the process.
 */
final class Rehearsal {
  private Rehearsal() {}

  static void main(String[] args) {
    Exit.after(() -> run(args));
  }

  private static int run(String[] args) {
    var out = new PrintWriter(System.out, true, UTF_8);
    List<String> command = new ArrayList<>();
    for (String word : args) {
      if (word.equals(";")) {
        int status = Main.run(command.toArray(String[]::new), out, out);
        if (status != 0) {
          return status;
        }
        command.clear();
      } else {
        command.add(word);
      }
    }
    return 0;
  }
}

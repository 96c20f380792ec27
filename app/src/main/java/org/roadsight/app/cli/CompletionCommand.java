package org.roadsight.app.cli;

import java.util.Map;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print the script that completes commands and options in bash and zsh.",
    footer =
        "%nExamples:%n  source <(roadsight completion)%n  roadsight completion > ~/.local/share/bash-completion/completions/roadsight")
final class CompletionCommand extends Subcommand {
  /** Names no next command, as a shell may run this at every start. */
  @Override
  void run(Terminal terminal) {
    String script = AutoComplete.bash(program().getCommandName(), program());
    terminal.result(Map.of("script", script), script);
  }
}

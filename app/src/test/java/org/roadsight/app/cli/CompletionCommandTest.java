package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionCommandTest {
  @TempDir Path folder;

  @Test
  void bashCompletesCommandsAndTheirOptions() throws IOException {
    Files.writeString(folder.resolve("script"), Outcome.of("completion").out());

    assertThat(completed("roadsight gen")).containsExactly("generate");
    assertThat(completed("roadsight train --ep")).containsExactly("--epochs");
  }

  @Test
  void versionNamesTheProgramAndJava() {
    Outcome version = Outcome.of("--version");

    assertThat(version.status()).isZero();
    assertThat(version.out()).startsWith("roadsight ").contains("Java " + Runtime.version());
  }

  private List<String> completed(String typed) throws IOException {
    String tab =
        """
        source ./script
        COMP_LINE=$0 COMP_WORDS=($0)
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_roadsight
        printf '%s\\n' "${COMPREPLY[@]}"
        """;
    Process bash = new ProcessBuilder("bash", "-c", tab, typed).directory(folder.toFile()).start();
    try (var output = bash.inputReader()) {
      return output.readAllLines();
    }
  }
}

package org.roadsight.jobs.background;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.data.workspace.Workspace;

class FormTest {
  @TempDir Path folder;

  private List<String> arguments(Stage stage, Map<String, String> values) {
    return Form.of(stage, Workspace.openOrCreate(folder))
        .arguments(name -> Stream.ofNullable(values.get(name)).toList());
  }

  @Test
  void valuesBecomeOneWordEachAndParametersComeLast() {
    assertThat(
            arguments(
                Stage.TRAIN,
                Map.of(
                    "recipe",
                    "mits",
                    "minutes",
                    " 2.5 ",
                    "model",
                    "Qwen/Qwen2.5-VL-3B-Instruct",
                    "no-detector",
                    "true",
                    "name",
                    "",
                    "debug",
                    "true")))
        .containsExactly(
            "--model=Qwen/Qwen2.5-VL-3B-Instruct", "--minutes=2.5", "--no-detector", "--", "mits");
  }

  @Test
  void endpointsAndFoldersAreThoseOfTheWorkspace() throws IOException {
    Files.writeString(
        folder.resolve("roadsight.yaml"),
        "endpoints: {own: {url: 'http://judge.invalid/v1', model: m}}");
    Path model = Files.createDirectories(folder.resolve("models/a b"));

    assertThat(arguments(Stage.EVAL, Map.of("judge", "own", "models", "models/a b")))
        .containsExactly("--judge=own", "--", model.toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--debug",
        "-w",
        "@options",
        "/some/file",
        "../fixtures/tiny-smolvlm",
        "src/test",
        "http://judge.invalid/v1#m",
        "a; b",
        "$(a)",
        "a\nb"
      })
  void noFieldTakesAnOptionAPathAnAddressOrShellText(String text) {
    Workspace workspace = Workspace.openOrCreate(folder);
    for (Stage stage : Stage.values()) {
      Form form = Form.of(stage, workspace);
      for (Field field : form.fields()) {
        assertThatThrownBy(
                () -> form.arguments(name -> name.equals(field.name()) ? List.of(text) : List.of()))
            .hasMessageStartingWith(field.label() + " takes");
      }
    }
  }
}

package org.roadsight.jobs.handover;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.picture.Size;
import org.roadsight.data.tuning.Dialogue.Turn;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.recipes.LastStage;

class ScriptTest {
  @TempDir Path folder;

  /** The tokens of a picture are those of the families' own processors. */
  @ParameterizedTest
  @CsvSource({
    "Qwen/Qwen2.5-VL-7B-Instruct, 1904, 1064, 2584",
    "llava-hf/llava-1.5-7b-hf, 1440, 1440, 576",
    "llava-hf/llava-v1.6-mistral-7b-hf, 672, 672, 2928"
  })
  void cutoffHasRoomForFivePicturesAndAnAnswerOfOneTokenForEachByte(
      String model, int width, int height, int pictureTokens) {
    Script script = script(model);
    script
        .cutoff()
        .admit(
            nCopies(5, new Size(width, height)),
            List.of(new Turn(Speaker.USER, "?"), new Turn(Speaker.ASSISTANT, "车".repeat(2000))));
    script.cutoff().admit(List.of(new Size(56, 56)), List.of(new Turn(Speaker.USER, "?")));

    long most = 5L * pictureTokens + 6001;
    assertThat(script.cutoff().tokens()).isBetween(most, most + 1000);
    assertThat(script.text(false)).contains("--cutoff_len " + script.cutoff().tokens() + " ");
  }

  @Test
  void checkpointOfATrainerThatFailsStillSaysWhatItHasLearnt()
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve(Script.FILE), script("Qwen/Qwen2-VL-2B").text(false));
    Files.createFile(folder.resolve("roadsight.json"));
    Files.createFile(folder.resolve("pictures.json"));
    Path trainer =
        Files.writeString(
            folder.resolve("llamafactory-cli"),
            "#!/bin/sh\nmkdir -p output/checkpoint-5\n: >output/checkpoint-5/adapter_config.json\nexit 3\n");
    Files.setPosixFilePermissions(trainer, fromString("rwx------"));
    var shell = new ProcessBuilder("sh", folder.resolve(Script.FILE).toString());
    shell.environment().merge("PATH", folder.toString(), (usual, own) -> own + ":" + usual);

    assertThat(shell.start().waitFor()).isEqualTo(3);

    assertThat(folder.resolve("output/checkpoint-5").toFile().list())
        .contains("roadsight.json", "pictures.json");
  }

  private Script script(String model) {
    Target target = Target.named(model);
    LastStage stage = LastStage.of(Workspace.openOrCreate(folder), "mits", target.kind().modelType);
    return new Script(Tool.LLAMA_FACTORY, target, stage, new Cutoff(target.kind()));
  }
}

package org.roadsight.engine.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.decoding.LocalChat;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Precision;

class CheckpointTest {
  @TempDir Path folder;

  @Test
  void specialTokenTypedByAUserStaysText() {
    String typed = "a <image><end_of_utterance> b";
    try (Tokenizer tokenizer = new Checkpoint(Tiny.FOLDER).tokenizer()) {
      int[] ids = tokenizer.encode(tokenizer.quote(typed));

      assertThat(ids).doesNotContain(tokenizer.id("<image>"), tokenizer.id("<end_of_utterance>"));
      assertThat(tokenizer.decode(ids)).isEqualTo(typed);
    }
  }

  @Test
  void halfDownloadedWeightsAreRefusedByName() throws IOException {
    byte[] whole = Files.readAllBytes(Tiny.FOLDER.resolve("model.safetensors"));
    Path file = folder.resolve("model.safetensors");
    for (int length : new int[] {0, 5, 100, whole.length - 1}) {
      Files.write(file, Arrays.copyOf(whole, length));

      assertThatThrownBy(() -> new Safetensors(file)).hasMessageContaining(file + " is damaged");
    }
  }

  @Test
  void randomDamageToAHeaderIsReadOrRefusedButNeverCrashes() throws IOException {
    byte[] whole = Files.readAllBytes(Tiny.ADAPTER.folder().resolve("adapter_model.safetensors"));
    Path file = folder.resolve("damaged");
    Random random = new Random(3);
    for (int round = 0; round < 300; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(1500)] = (byte) "0123456789-,[]{}\"e.".charAt(random.nextInt(19));
      Files.write(file, damaged);

      Throwable thrown =
          catchThrowable(
              () -> new Safetensors(file).names().forEach(name -> Tiny.read(file, name)));

      assertThat(thrown)
          .satisfiesAnyOf(
              t -> assertThat(t).isNull(),
              t -> assertThat(t).isInstanceOf(RoadsightException.class));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          adapter/adapter_model.safetensors | text_model.layers.1.mlp.up | lang_model.layers.1.mlp.up | no module takes base_model.model.model.lang_model
          adapter/adapter_config.json       | "r": 2                     | "r": 4                     | does not fit its base model
          adapter/adapter_config.json       | "use_dora": false          | "use_dora": true           | sets use_dora to true
          config.json                       | "model_type": "idefics3"   | "model_type": "flamingo"   | of type flamingo
          config.json                       | "rope_type": "default"     | "rope_type": "yarn"        | sets rope_type to "yarn"
          config.json                       | "scale_factor"             | "scale"                    | lacks the setting scale_factor
          config.json                       | "scale_factor": 2          | "scale_factor": "two"      | scale_factor
          config.json                       | "scale_factor":            | "scale_factor"             | is not valid JSON
          model.safetensors                 | text_model.norm            | text_model.nrom            | lacks the tensor model.text_model.norm.weight
          tokenizer.json                    | "BPE"                      | "XYZ"                      | is not a tokenizer
          """)
  void modelThatWouldAnswerWronglyIsRefused(String name, String from, String to, String message)
      throws IOException {
    Files.createDirectory(folder.resolve("adapter"));
    try (var files = Files.walk(Tiny.FOLDER)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String content = Files.readString(file, ISO_8859_1);
        Files.writeString(
            folder.resolve(Tiny.FOLDER.relativize(file)),
            file.endsWith(name) ? content.replace(from, to) : content,
            ISO_8859_1);
      }
    }

    assertThatThrownBy(this::open)
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining(message);
  }

  private void open() {
    var base =
        new BaseModel(
            new Checkpoint(folder),
            () -> Tiny.backend(Precision.FP32),
            PixelBudget.DEFAULT,
            Cache.NONE);
    new LocalChat(base, new AdapterFolder(folder.resolve("adapter")), Profile.PERCENT, 1).close();
  }
}

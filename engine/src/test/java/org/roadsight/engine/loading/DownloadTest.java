package org.roadsight.engine.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.checkpoint.Checkpoint;

/** Against a hub on loopback that offers the tiny families. */
class DownloadTest {
  private final HttpServer server =
      HttpServer.create(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::serve);
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private volatile UnaryOperator<String> edit = UnaryOperator.identity();
  private volatile String template = "{\"chat_template\": \"{{- '<|im_start|>assistant\\\\n' }}\"}";
  @TempDir Path home;

  DownloadTest() throws IOException {
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"qwen2.5-vl", "qwen3-vl"})
  void shardsOrOneFileArriveAndThenNeedNoNetwork(String family) {
    download(family);
    asked.clear();

    assertThat(download(family).weights().names())
        .isEqualTo(new Checkpoint(Tiny.FAMILIES.resolve(family)).weights().names());
    assertThat(asked).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          qwen3-vl  | "qwen3_vl"          | "internvl_chat"       | of type internvl_chat
          qwen3-vl  | "tie_word_          | "quantization_config": {}, "tie_word_ | quantised
          llava-1.5 | "vision_config"     | "mm_vision_tower"     | outside transformers' format
          llava-1.5 | "clip_vision_model" | "siglip_vision_model" | not CLIP on Vicuna or Mistral
          llava-1.5 | "<s>"               | "<begin>"             | not CLIP on Vicuna or Mistral
          """)
  void unsupportedModelIsRefusedByNameBeforeItsWeights(
      String family, String from, String to, String message) {
    edit = text -> text.replace(from, to);

    assertThatThrownBy(() -> download(family)).hasMessageContainingAll(message, "endpoint");
    assertThat(asked).noneMatch(file -> file.contains("safetensors"));
  }

  @Test
  void thinkingModelIsRefusedBeforeItsWeights() {
    template = "{\"chat_template\": \"{{- '<|im_start|>assistant\\\\n<think>\\\\n' }}\"}";

    assertThatThrownBy(() -> download("qwen3-vl")).hasMessageContainingAll("reasons", "endpoint");
    assertThat(asked).noneMatch(file -> file.contains("safetensors"));
  }

  @Test
  void indexCannotNameAFileOutsideTheFolder() {
    edit = text -> text.replace("\"model-00002", "\"../model-00002");

    assertThatThrownBy(() -> download("llava-1.5")).hasMessageContaining("in its own folder");
  }

  private Checkpoint download(String family) {
    String address = "http://localhost:" + server.getAddress().getPort();
    var environment = Map.of("HF_ENDPOINT", address, "HF_HOME", home.toString());
    return Download.of("tiny/" + family, new Hub(environment, Progress.SILENT));
  }

  /** Answers /tiny/FAMILY/resolve/REVISION/FILE. */
  private void serve(HttpExchange exchange) throws IOException {
    Path address = Path.of(exchange.getRequestURI().getPath());
    Path file = Tiny.FAMILIES.resolve(address.getName(1)).resolve(address.getFileName());
    asked.add(address.getFileName().toString());
    try (exchange) {
      boolean isTemplate = file.endsWith("chat_template.json");
      if (!isTemplate && !Files.exists(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String text = isTemplate ? template : Files.readString(file, ISO_8859_1);
      byte[] content = edit.apply(text).getBytes(ISO_8859_1);
      exchange.getResponseHeaders().add("X-Repo-Commit", "c0ffee");
      exchange.getResponseHeaders().add("ETag", Hashing.sha256().hashBytes(content).toString());
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(200, head ? -1 : content.length);
      exchange.getResponseBody().write(head ? new byte[0] : content);
    }
  }
}

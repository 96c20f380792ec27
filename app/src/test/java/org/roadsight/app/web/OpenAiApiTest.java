package org.roadsight.app.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.app.web.Caller.Response;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.ServedModel;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.node.StringNode;

/** A real server on loopback, with the tiny checkpoint. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpenAiApiTest {
  private static final String WHY = "{\"role\": \"user\", \"content\": \"Why?\"}";

  private static ServedModel served;
  private static WebServer server;
  private static Caller caller;
  private static Chat direct;

  @BeforeAll
  static void start() {
    var options = new ModelOptions(32 * 32, null, null, Precision.FP32, 12, true, Device.CPU, 1);
    Model model =
        Models.remembering(Path.of("none"), options, Progress.SILENT)
            .resolve("../fixtures/tiny-smolvlm");
    caller = new Caller(new Door("127.0.0.1", 0, null));
    served = ServedModel.open(model);
    server =
        WebServer.start(caller.door(), "own/tiny", served::ask, Caller.console(), Progress.SILENT);
    direct = model.open();
  }

  @AfterAll
  static void stop() {
    server.close();
    served.close();
    direct.close();
  }

  @Test
  void modelIsListedAndFoundByItsName() {
    assertThat(caller.get("/v1/models").at("/data/0/id")).isEqualTo("own/tiny");
    assertThat(caller.get("/v1/models/own%2Ftiny").at("/id")).isEqualTo("own/tiny");
    assertThat(caller.get("/v1/models/other").at("/error/code")).isEqualTo("model_not_found");
    assertThat(caller.get("/v1/embeddings").at("/error/code")).isEqualTo("unknown_url");
  }

  @Test
  void conversationWithPicturesInSeveralTurnsIsAnsweredAsByTheEngine() {
    List<Part> prefix =
        List.of(
            Speaker.SYSTEM,
            new Part.Text("Be brief."),
            Speaker.USER,
            new Part.Image(picture(1)),
            new Part.Text("Cars?"),
            Speaker.ASSISTANT,
            new Part.Text("Two."),
            Speaker.USER,
            new Part.Image(picture(2)));
    Reply expected =
        direct.answer(new ChatRequest(prefix, List.of(Branch.asking("And here?")))).getFirst();

    Response response =
        ask(
            "\"model\": \"own/tiny\", \"n\": 1, \"presence_penalty\": 0.0, \"tools\": null,",
            "{\"role\": \"system\", \"content\": \"Be brief.\"}",
            about(picture(1), "Cars?"),
            "{\"role\": \"assistant\", \"content\": \"Two.\", \"refusal\": null}",
            about(picture(2), "And here?"));

    assertThat(response.text()).isEqualTo(expected.text()).isNotEmpty();
    assertThat(response.at("/choices/0/finish_reason")).isEqualTo("length");
    assertThat(response.json().at("/usage/total_tokens").asInt())
        .isEqualTo(expected.usage().promptTokens() + 12);
  }

  @Test
  void eachOfManyCallersGetsItsOwnAnswerAndABadRequestFailsAlone() {
    List<CompletableFuture<Response>> responses =
        IntStream.range(0, 40)
            .mapToObj(i -> i == 7 ? "7".repeat(1100) : "Is there bus " + i / 3)
            .map(question -> caller.post(body("", about(picture(question.length()), question))))
            .toList();

    for (int i = 0; i < responses.size(); i++) {
      Response response = responses.get(i).join();
      String question = "Is there bus " + i / 3;
      if (i == 7) {
        assertThat(response.status()).isEqualTo(400);
        assertThat(response.at("/error/message")).contains("1,024");
      } else {
        var alone = ChatRequest.about(List.of(picture(question.length())), List.of(question));
        assertThat(response.text()).isEqualTo(direct.answer(alone).getFirst().text());
      }
    }
  }

  @Test
  void streamAddsUpToTheWholeReplyAndEndsWithUsageIfAsked() {
    Response whole = ask("", WHY);
    Response plain = ask("\"stream\": true,", WHY);
    Response counted = ask("\"stream\": true, \"stream_options\": {\"include_usage\": true},", WHY);

    assertThat(streamed(plain)).isEqualTo(streamed(counted)).isEqualTo(whole.text());
    assertThat(plain.chunks()).hasSizeGreaterThan(4);
    assertThat(plain.chunks().getLast().at("/choices/0/finish_reason").asString())
        .isEqualTo("length");
    assertThat(plain.body()).endsWith("data: [DONE]\n\n").doesNotContain("usage");
    assertThat(counted.chunks().getLast().get("usage")).isEqualTo(whole.json().get("usage"));
    assertThat(counted.chunks().getLast().get("choices")).isEmpty();
  }

  @Test
  void stopWordThatSpansTokensEndsTheReplyBeforeIt() {
    String whole = ask("", WHY).text();
    int border = ask("\"max_tokens\": 5,", WHY).text().length();
    String stop = whole.substring(border - 1, border + 2);
    String expected = whole.substring(0, whole.indexOf(stop)).strip();
    String option = "\"stop\": [\"never\", %s],".formatted(StringNode.valueOf(stop));

    Response stopped = ask(option, WHY);

    assertThat(stopped.text()).isEqualTo(expected);
    assertThat(stopped.at("/choices/0/finish_reason")).isEqualTo("stop");
    assertThat(streamed(ask(option + "\"stream\": true,", WHY))).isEqualTo(expected);
  }

  @Test
  void seedRepeatsASampledReply() {
    String first = ask("\"temperature\": 2, \"seed\": 1,", WHY).text();

    assertThat(ask("\"temperature\": 2, \"seed\": 1,", WHY).text()).isEqualTo(first);
    assertThat(ask("\"temperature\": 2, \"seed\": 2,", WHY).text()).isNotEqualTo(first);
    assertThat(ask("\"temperature\": 2, \"top_p\": 1e-9,", WHY).text())
        .isEqualTo(ask("", WHY).text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          n = 2
          logprobs = true
          frequency_penalty = 0.5
          response_format = {"type": "json_object"}
          tools = [{"type": "function"}]
          top_k = 3
          temperature = 2.5
          temperature = 1e999
          temperature = "0"
          top_p = -1
          max_tokens = 0
          max_tokens = 1.5
          max_completion_tokens = 4097
          seed = 99999999999999999999
          stop = [""]
          stop = 3
          stream = 1
          stream_options = {"include_usage": true}
          """)
  void parameterThatCannotBeHonouredIsRefusedByName(String name, String value) {
    Response response = ask("\"%s\": %s,".formatted(name, value), WHY);

    assertThat(response.status()).isEqualTo(400);
    assertThat(response.at("/error/param")).isEqualTo(name);
    assertThat(response.at("/error/type")).isEqualTo("invalid_request_error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {                                                     | cannot be read as JSON
          []                                                    | must be a JSON object
          {}                                                    | messages is missing
          {"messages": []}                                      | not empty
          {"messages": [{"role": "user"}]}                      | messages[0].content is missing
          {"messages": [{"role": "tool", "content": ""}]}       | messages[0].role
          {"messages": [{"role": "assistant", "content": ""}]}  | end with one from the user
          {"messages": [{"role": "user", "content": [{"type": "file"}]}]} | content[0].type
          """)
  void malformedBodyIsRefused(String body, String fault) {
    Response response = caller.post(body).join();

    assertThat(response.status()).isEqualTo(400);
    assertThat(response.at("/error/message")).contains(fault);
  }

  @Test
  void pictureMustBeInTheRequestWholeAndOfModestSize() {
    byte[] png = PictureFiles.png(picture(1));
    byte[] vast = png.clone();
    ByteBuffer.wrap(vast).putInt(16, 7000).putInt(20, 7000);

    assertThat(fault(caller.door().url() + "/v1/models")).contains("fetches nothing");
    assertThat(fault(Path.of("../docs/pictures/footage.jpg").toUri().toString()))
        .contains("fetches nothing");
    assertThat(fault("data:image/png;base64,?")).contains("must be base64");
    assertThat(fault(url(Arrays.copyOf(png, png.length / 2))))
        .contains("messages[0].content[0].image_url.url", "cut short");
    assertThat(fault(url(vast))).contains("7000x7000 is over the limit of 36 megapixels");
    assertThat(ask("", String.join(",", Collections.nCopies(9, about(picture(1), "")))).body())
        .contains("8 pictures at most");
  }

  private static String fault(String url) {
    Response response = ask("", about(url, "Why?"));
    assertThat(response.status()).isEqualTo(400);
    return response.at("/error/message");
  }

  private static Response ask(String options, String... messages) {
    return caller.post(body(options, messages)).join();
  }

  private static String body(String options, String... messages) {
    return "{%s \"messages\": [%s]}".formatted(options, String.join(",", messages));
  }

  private static String streamed(Response response) {
    return response.chunks().stream()
        .map(chunk -> chunk.at("/choices/0/delta/content").asString(""))
        .collect(joining());
  }

  private static String about(Picture picture, String question) {
    return about(url(PictureFiles.png(picture)), question);
  }

  private static String about(String url, String question) {
    return """
    {"role": "user", "content": [
      {"type": "image_url", "image_url": {"url": "%s"}}, {"type": "text", "text": "%s"}]}
    """
        .formatted(url, question);
  }

  private static String url(byte[] png) {
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
  }

  private static Picture picture(int seed) {
    byte[] rgb = new byte[3 * 40 * 30];
    new Random(seed).nextBytes(rgb);
    return new Picture(40, 30, rgb);
  }
}

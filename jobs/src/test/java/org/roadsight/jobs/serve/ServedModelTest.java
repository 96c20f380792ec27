package org.roadsight.jobs.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.Conversation.PictureFile;
import org.roadsight.jobs.serve.Conversation.Text;
import org.roadsight.jobs.serve.Conversation.Turn;
import org.roadsight.jobs.train.TinyStudio;
import org.roadsight.vision.decoding.PictureFiles;

class ServedModelTest {
  @TempDir Path folder;

  @Test
  void groundedRunAnswersAsItDoesInAsk() throws IOException {
    TinyStudio studio = TinyStudio.in(folder);
    studio.train("a", studio.grounded(), Progress.SILENT);
    Model model = Models.remembering(folder, TinyStudio.RUNNING, Progress.SILENT).resolve("a");
    Path file = folder.resolve("footage/cam0_0.png");
    List<Reply> asked = new ArrayList<>();
    for (Model each : List.of(model, studio.pretrained())) {
      new AskJob(each, Progress.SILENT)
          .run(List.of(file), false, List.of("Cars?"), answer -> asked.add(answer.reply()));
    }
    var turn =
        new Turn(
            Speaker.USER,
            List.of(new PictureFile("", Files.readAllBytes(file)), new Text("Cars?")));

    try (var served = ServedModel.open(model)) {
      Reply reply = served.ask(new Conversation(List.of(turn), Sampling.GREEDY), _ -> {}).join();

      assertThat(reply).isEqualTo(asked.getFirst());
      assertThat(reply.usage().promptTokens())
          .as("the findings take tokens")
          .isGreaterThan(asked.getLast().usage().promptTokens());
    }
  }

  @Test
  void requestAtTheDeskWeighsItsChoicesAsAJobsDoes() {
    Model model = new Models(folder, TinyStudio.RUNNING, Progress.SILENT).resolve(TinyStudio.MODEL);
    var request =
        new ChatRequest(
            List.of(new Part.Image(new Picture(8, 8, new byte[192]))),
            Stream.of("Cars?", "Any fire?")
                .map(it -> new Branch(List.of(it), List.of("Yes", "No")))
                .toList());
    try (Chat alone = model.open();
        var served = ServedModel.open(model)) {
      assertThat(served.chat().answer(request))
          .isEqualTo(alone.answer(request))
          .allMatch(it -> it.choices().size() == 2);
    }
  }

  @Test
  void modelThatCannotLoadSaysWhy() throws IOException {
    for (String name : List.of("config.json", "preprocessor_config.json", "model.safetensors")) {
      Files.copy(Path.of(TinyStudio.MODEL, name), folder.resolve(name));
    }
    Model model = new Models(folder, TinyStudio.RUNNING, Progress.SILENT).resolve("" + folder);

    assertThatThrownBy(() -> ServedModel.open(model))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining("tokenizer");
  }

  @Test
  void sliverIsRefusedBeforeAnyFamilyStretchesIt() {
    var sliver = new PictureFile("", PictureFiles.png(new Picture(1, 50_000, new byte[150_000])));

    assertThatThrownBy(() -> new RecentPictures((_, _) -> List.of()).show(sliver, Optional.empty()))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining("too thin");
  }

  @Test
  void fileThatManyCallersSendIsPreparedOnce() {
    var prepared = new AtomicInteger();
    var recent =
        new RecentPictures(
            (_, _) -> {
              prepared.incrementAndGet();
              return List.of();
            });

    IntStream.range(0, 40)
        .parallel()
        .mapToObj(i -> new Picture(1 + i % 2, 1, new byte[3 + i % 2 * 3]))
        .forEach(
            picture ->
                recent.show(new PictureFile("", PictureFiles.png(picture)), Optional.empty()));

    assertThat(prepared).hasValue(2);
  }
}

package org.roadsight.app.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Box;
import org.roadsight.data.text.TextFile;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ask",
    description = "Answer questions about pictures. Needs no workspace.",
    footer =
        "%nExample:%n  roadsight ask frame.jpg -q \"How many buses are there?\" -q \"Is it night?\"")
final class AskCommand extends Subcommand {
  @Parameters(paramLabel = "PICTURE", arity = "1..*", description = "Picture files.")
  private List<Path> pictures = new ArrayList<>();

  @Option(
      names = {"-q", "--question"},
      paramLabel = "TEXT",
      description = "A question, in which {box} stands for the model's form of a box. Repeatable.")
  private List<String> typed = new ArrayList<>();

  @Option(
      names = "--questions",
      paramLabel = "FILE",
      description = "A file with one question a line.")
  private @Nullable Path questionFile;

  @Option(names = "--together", description = "Ask about all the pictures at once, not about each.")
  private boolean together;

  @Option(
      names = "--cameras",
      split = ",",
      paramLabel = "ID",
      description =
          "Ask about the pictures together, introduced by these cameras in order, as in training for camera selection and risk analysis.")
  private List<String> cameras = new ArrayList<>();

  @Mixin private ModelChoice model = new ModelChoice();

  @Option(
      names = "--detector",
      description = "Give an untuned model the findings of the workspace's latest detector.")
  private boolean detector;

  @Mixin private ModelFlags flags = new ModelFlags();

  private record Line(
      String picture,
      String question,
      String answer,
      Reply.Finish finish,
      int tokens,
      @JsonInclude(NON_EMPTY) List<Box> boxes,
      @JsonInclude(NON_EMPTY) String reasoning,
      @JsonInclude(NON_EMPTY) String failure) {}

  @Override
  void run(Terminal terminal) {
    List<String> questions = questions();
    if (!cameras.isEmpty() && cameras.size() != pictures.size()) {
      throw wrongUsage(
          "Give --cameras one ID for each of the %d pictures, with commas between them."
              .formatted(pictures.size()));
    }
    Models models =
        new Models(workspaceFolder(), flags.options(ModelOptions.LONG_ANSWER), terminal.progress());
    Model chosen = model.among(models);
    var job = new AskJob(detector ? models.grounded(chosen) : chosen, terminal.progress());
    if (cameras.isEmpty()) {
      job.run(pictures, together, questions, answer -> print(answer, terminal));
    } else {
      job.run(pictures, cameras, questions, answer -> print(answer, terminal));
    }
    if (chosen.isEndpoint()) {
      terminal.next("eval " + Terminal.quoted(model.typed().orElseThrow()));
    } else if (chosen.base().isEmpty()) {
      terminal.next("run FOOTAGE");
    } else {
      terminal.next(
          chosen
              .run()
              .map(it -> Terminal.onDataset("eval", it.order().recipe().lastDataset()))
              .orElse("eval"));
    }
  }

  private List<String> questions() {
    List<String> lines = new ArrayList<>(typed);
    if (questionFile != null) {
      lines.addAll(TextFile.read(questionFile).text().lines().toList());
    }
    List<String> questions =
        lines.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (questions.isEmpty()) {
      throw wrongUsage(
          "There is no question. Give one with -q TEXT, or a file of them with --questions FILE.");
    }
    return questions;
  }

  private static void print(AskJob.Answer answer, Terminal terminal) {
    Reply reply = answer.reply();
    String picture = answer.pictures().stream().map(Path::toString).collect(joining(", "));
    String ending =
        switch (reply.finish()) {
          case STOP -> "";
          case LENGTH -> " [cut off at --max-tokens]";
          case FAILED -> "[no answer: " + reply.failure() + "]";
        };
    String boxes =
        answer.boxes().isEmpty()
            ? ""
            : answer.boxes().stream()
                .map(Coordinates.UNIT::write)
                .collect(joining(" ", "\n  On the picture, from 0 to 1: ", ""));
    terminal.result(
        new Line(
            picture,
            answer.question(),
            reply.text(),
            reply.finish(),
            reply.usage().replyTokens(),
            answer.boxes(),
            reply.reasoning(),
            reply.failure()),
        picture + ": " + answer.question() + "\n  " + reply.text() + ending + boxes);
  }
}

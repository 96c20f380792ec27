package org.roadsight.jobs.ask;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.WrittenBoxes;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.models.Model;

/**
 * Puts the same questions to each picture, or to all pictures together. In a question, {@link
 * Sample#BOX_FORM} stands for the model's form of a box.
 */
public record AskJob(Model model, Progress progress) {
  /**
   * What the model said.
   *
   * @param boxes those in the reply, if it is about one picture and their scale is known
   */
  public record Answer(List<Path> pictures, String question, Reply reply, List<Box> boxes) {}

  /** Hands over the answers in order, as they are ready. Fails at the end if any reply did. */
  public void run(
      List<Path> pictures, boolean together, List<String> questions, Consumer<Answer> answers) {
    List<Exhibit> each = exhibits(pictures);
    ask(together ? List.of(Exhibit.together(each)) : each, questions, answers);
  }

  /** Asks about all the pictures together, each introduced by its camera as in a triple. */
  public void run(
      List<Path> pictures, List<String> cameras, List<String> questions, Consumer<Answer> answers) {
    checkArgument(cameras.size() == pictures.size(), "each picture needs a camera");
    ask(List.of(Exhibit.together(exhibits(pictures)).named(cameras)), questions, answers);
  }

  private void ask(List<Exhibit> groups, List<String> questions, Consumer<Answer> answers) {
    List<String> failures = new ArrayList<>();
    new Interview(model::open, groups, "Answering", progress)
        .hold(
            (_, coordinates) ->
                questions.stream()
                    .map(it -> Branch.asking(it.replace(Sample.BOX_FORM, coordinates.boxForm())))
                    .toList(),
            (group, coordinates, replies) -> {
              List<Path> files = groups.get(group).files();
              for (int i = 0; i < replies.size(); i++) {
                Reply reply = replies.get(i);
                List<Box> boxes = files.size() == 1 ? boxes(reply, coordinates) : List.of();
                answers.accept(new Answer(files, questions.get(i), reply, boxes));
                if (reply.finish() == Reply.Finish.FAILED) {
                  failures.add(reply.failure());
                }
              }
            });
    if (!failures.isEmpty()) {
      throw new RoadsightException(
          "%s gave no answer to %d of the questions (%s). Run the command again to retry them."
              .formatted(model.name(), failures.size(), failures.getFirst()));
    }
  }

  private List<Exhibit> exhibits(List<Path> pictures) {
    for (Path picture : pictures) {
      if (!Files.isRegularFile(picture)) {
        throw new RoadsightException(
            picture + " is not a file. Name pictures, as in frames/*.jpg.");
      }
    }
    return model
        .grounding()
        .map(it -> it.show(pictures, progress))
        .orElseGet(() -> pictures.stream().map(Exhibit::plain).toList());
  }

  /** The question may not have been about boxes, so numbers without any bracket are not one. */
  public static List<Box> boxes(Reply reply, Coordinates coordinates) {
    if (!coordinates.areKnown() || !(reply.text().contains("[") || reply.text().contains("("))) {
      return List.of();
    }
    return WrittenBoxes.in(reply.text(), reply.finish() == Reply.Finish.LENGTH, coordinates)
        .stream()
        .filter(box -> box.area() > 0)
        .toList();
  }
}

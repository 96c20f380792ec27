package org.roadsight.jobs.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Sample;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.serve.Conversation;
import org.roadsight.jobs.serve.Conversation.PictureFile;
import org.roadsight.jobs.serve.ServedModel;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * One question about up to three pictures, which stay in memory. Several are each introduced as a
 * camera, as in training. {@link Sample#BOX_FORM} stands for the model's form of a box.
 */
public record Inquiry(List<Shot> shots, String question) {
  public static final int MOST_PICTURES = 3;
  public static final int MOST_CHARACTERS = 4000;

  private static final int MOST_MEGAPIXELS = 36;

  public record Shot(String camera, PictureFile file) {}

  /** The reply, of which cancelling withdraws the question, and how to read boxes in it. */
  public record Asked(CompletableFuture<Reply> reply, Coordinates coordinates) {}

  public Inquiry {
    if (shots.isEmpty() || shots.size() > MOST_PICTURES) {
      throw new RoadsightException("Pick or drop one to three pictures.");
    }
    if (question.isBlank() || question.length() > MOST_CHARACTERS) {
      throw new RoadsightException(
          "Write a question of up to %,d characters.".formatted(MOST_CHARACTERS));
    }
  }

  public Asked ask(ServedModel model, Consumer<String> onText) {
    Coordinates coordinates = model.chat().coordinates(size(shots.getFirst().file()));
    List<Conversation.Content> contents = new ArrayList<>();
    for (Shot shot : shots) {
      if (shots.size() > 1) {
        contents.add(new Conversation.Text(Exhibit.introduction(shot.camera())));
      }
      contents.add(shot.file());
    }
    contents.add(
        new Conversation.Text(question.strip().replace(Sample.BOX_FORM, coordinates.boxForm())));
    var turn = new Conversation.Turn(Speaker.USER, contents);
    return new Asked(
        model.ask(new Conversation(List.of(turn), Sampling.GREEDY), onText), coordinates);
  }

  /** None among several pictures, where a box does not say which it is on. */
  public List<Box> boxes(Reply reply, Coordinates coordinates) {
    return shots.size() == 1 ? AskJob.boxes(reply, coordinates) : List.of();
  }

  /** One at a time, since a decoded picture may hold a few hundred megabytes. */
  private static synchronized Size size(PictureFile file) {
    return PictureFiles.read(file.name(), file.bytes(), MOST_MEGAPIXELS).size();
  }
}

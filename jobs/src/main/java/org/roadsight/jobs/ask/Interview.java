package org.roadsight.jobs.ask;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.grounding.Exhibit;

/**
 * Opens a model, shows it some exhibits with questions about each, and closes it.
 *
 * @param work what the meter calls it
 */
public record Interview(
    Supplier<Chat> chat, List<Exhibit> exhibits, String work, Progress progress) {
  /** Receives the replies about one exhibit, in the order of the exhibits. */
  @FunctionalInterface
  public interface Listener {
    void onReplies(int exhibit, Coordinates coordinates, List<Reply> replies);
  }

  /**
   * Pictures are read just ahead of the model.
   *
   * @param questions about an exhibit, given how the model writes boxes on it
   */
  public void hold(BiFunction<Integer, Coordinates, List<Branch>> questions, Listener listener) {
    try (Chat open = chat.get();
        Progress.Meter meter = progress.start(work, exhibits.size())) {
      hold(
          open,
          exhibits,
          questions,
          (index, coordinates, replies) -> {
            listener.onReplies(index, coordinates, replies);
            meter.advance(1);
          });
    }
  }

  /** The same with a model that is open, and stays so. */
  public static void hold(
      Chat open,
      List<Exhibit> exhibits,
      BiFunction<Integer, Coordinates, List<Branch>> questions,
      Listener listener) {
    var coordinates = new AtomicReferenceArray<Coordinates>(exhibits.size());
    open.answer(
        IntStream.range(0, exhibits.size())
            .mapToObj(
                index -> {
                  Exhibit.Shown shown = exhibits.get(index).show(open::coordinates);
                  coordinates.set(index, shown.coordinates());
                  return new ChatRequest(
                      shown.parts(), questions.apply(index, shown.coordinates()));
                })
            .iterator(),
        (index, replies) -> listener.onReplies(index, coordinates.get(index), replies));
  }
}

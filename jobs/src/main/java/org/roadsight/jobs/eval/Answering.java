package org.roadsight.jobs.eval;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.jobs.ask.Interview;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Weights;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/** Asks a model all of a frame's questions together. Closing it closes the model. */
record Answering(Chat chat) implements Worker<Answering.Page, Answering.Replies> {
  /** Tokens for an answer to a benchmark, whose own run to several paragraphs. */
  private static final int PUBLISHED_ANSWER = 512;

  /** {@code limitChosen} is as in {@link Contender}. */
  record Page(Exhibit exhibit, List<Sample> samples, boolean limitChosen) {}

  /** One for each sample of a page. */
  record Replies(Coordinates coordinates, List<Reply> all) {}

  record Elsewhere(Path workspace, Weights weights) implements Stage<Page, Replies> {
    @Override
    public List<Path> inputs() {
      return weights.folders();
    }

    @Override
    public Worker<Page, Replies> open(int threads) {
      return new Answering(weights.open(threads, Models.features(workspace)));
    }
  }

  @Override
  public void work(List<Page> pages, Sink<Replies> sink) {
    Interview.hold(
        chat,
        Lists.transform(pages, Page::exhibit),
        (index, coordinates) -> {
          Page page = pages.get(index);
          return Lists.transform(page.samples(), it -> branch(it, coordinates, page.limitChosen()));
        },
        (_, coordinates, replies) -> sink.accept(new Replies(coordinates, replies)));
  }

  @Override
  public void close() {
    chat.close();
  }

  /** The default limit suits short answers, and would cut prose or a long list of boxes. */
  private static Branch branch(Sample sample, Coordinates coordinates, boolean limitChosen) {
    boolean lengthy =
        sample.published() != null
            || sample.task() == Task.GROUNDING
            || !sample.reference().texts().isEmpty();
    Integer limit =
        !lengthy || limitChosen
            ? null
            : Integer.valueOf(
                sample.published() == null ? ModelOptions.LONG_ANSWER : PUBLISHED_ANSWER);
    return new Branch(
        List.of(sample.question(coordinates)),
        List.of(),
        new Sampling(0, 1, null, limit, List.of()));
  }
}

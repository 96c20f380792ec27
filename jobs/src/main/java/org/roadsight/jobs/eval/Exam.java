package org.roadsight.jobs.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.collect.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.Tokens;
import org.roadsight.data.workspace.AnswerStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.ask.Interview;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.grounding.RuleAnswers;
import org.roadsight.jobs.models.ModelOptions;

/** The questions that every model gets. None is put to the same model twice. */
final class Exam {
  /** Tokens for an answer to a benchmark, whose own run to several paragraphs. */
  private static final int PUBLISHED_ANSWER = 512;

  private final Workspace workspace;
  private final List<Sheet> sheets;
  private final Progress progress;

  /** One attempt for each of {@link #questions}, and what an endpoint counted for them. */
  record Script(List<Attempt> attempts, Tokens tokens) {}

  Exam(Workspace workspace, List<Sheet> sheets, Progress progress) {
    this.workspace = workspace;
    this.sheets = sheets;
    this.progress = progress;
  }

  List<TestQuestion> questions() {
    return sheets.stream().flatMap(Sheet::questions).toList();
  }

  /** The answers of a detector alone, which need no storing. */
  List<Answer> sit(Grounding detector) {
    Coordinates finest = Coordinates.THOUSANDTHS;
    var rules =
        new RuleAnswers(
            workspace.taxonomy(),
            Templates.read(workspace.resource(Templates.FILE)),
            new Views(workspace.cameras().all()));
    Map<String, Sightings> seen =
        detector.look(
            workspace, DatasetFrame.pictures(Lists.transform(sheets, Sheet::frame)), progress);
    List<Answer> answers = new ArrayList<>();
    for (Sheet sheet : sheets) {
      List<Sightings> sightings =
          Lists.transform(sheet.frame().pixelHashes(), it -> requireNonNull(seen.get(it)));
      for (Sample sample : sheet.samples()) {
        answers.add(new Answer(rules.answer(sample, sightings).write(finest), false, finest));
      }
    }
    return answers;
  }

  /**
   * A local model's answers are stored frame by frame. An endpoint's are left to its cache, which
   * the user can empty when its model changes.
   */
  Script sit(Contender model) {
    Table<DatasetFrame, String, Attempt> attempts = HashBasedTable.create();
    Tokens tokens = Tokens.NONE;
    if (model.endpoint()) {
      tokens = ask(model, sheets, (frame, made) -> attempts.row(frame).putAll(made));
    } else {
      recallOrAsk(model, attempts);
    }
    return new Script(
        sheets.stream()
            .flatMap(
                sheet ->
                    sheet.samples().stream()
                        .map(it -> requireNonNull(attempts.get(sheet.frame(), it.wording()))))
            .toList(),
        tokens);
  }

  private void recallOrAsk(Contender model, Table<DatasetFrame, String, Attempt> attempts) {
    AnswerStore store = workspace.answers();
    for (Sheet sheet : sheets) {
      attempts.row(sheet.frame()).putAll(store.get(model.fingerprint(), sheet.frame().pixels()));
    }
    List<Sheet> open = Sheet.only(sheets, (frame, it) -> !attempts.contains(frame, it.wording()));
    if (!open.isEmpty()) {
      ask(
          model,
          open,
          (frame, made) -> {
            attempts.row(frame).putAll(made);
            store.put(
                model.fingerprint(), frame.pixels(), Maps.transformValues(made, it -> (Answer) it));
          });
    }
  }

  /** Hands over each frame's attempts, by the wording of the question. */
  private Tokens ask(
      Contender model, List<Sheet> open, BiConsumer<DatasetFrame, Map<String, Attempt>> results) {
    List<Exhibit> exhibits =
        new Exhibits(workspace, model.grounding(), progress)
            .toAsk(Lists.transform(open, Sheet::frame));
    var tokens = new AtomicReference<>(Tokens.NONE);
    new Interview(model.chat(), exhibits, "Asking " + model.name(), progress)
        .hold(
            (index, coordinates) ->
                Lists.transform(open.get(index).samples(), it -> branch(it, coordinates, model)),
            (index, coordinates, replies) -> {
              Map<String, Attempt> made = new HashMap<>();
              Streams.forEachPair(
                  open.get(index).samples().stream(),
                  replies.stream(),
                  (sample, reply) -> made.put(sample.wording(), attempt(reply, coordinates)));
              replies.forEach(reply -> tokens.updateAndGet(sum -> sum.plus(reply.usage())));
              results.accept(open.get(index).frame(), made);
            });
    return requireNonNull(tokens.get());
  }

  /** The default limit suits short answers, and would cut prose or a long list of boxes. */
  private static Branch branch(Sample sample, Coordinates coordinates, Contender model) {
    boolean lengthy =
        sample.published() != null
            || sample.task() == Task.GROUNDING
            || !sample.reference().texts().isEmpty();
    Integer limit =
        !lengthy || model.limitChosen()
            ? null
            : Integer.valueOf(
                sample.published() == null ? ModelOptions.LONG_ANSWER : PUBLISHED_ANSWER);
    return new Branch(
        List.of(sample.question(coordinates)),
        List.of(),
        new Sampling(0, 1, null, limit, List.of()));
  }

  private static Attempt attempt(Reply reply, Coordinates coordinates) {
    return reply.finish() == Reply.Finish.FAILED
        ? new Attempt.Failed(reply.failure())
        : new Answer(reply.text(), reply.finish() == Reply.Finish.LENGTH, coordinates);
  }
}

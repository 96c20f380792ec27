package org.roadsight.jobs.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.collect.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.scoring.Tokens;
import org.roadsight.data.workspace.AnswerStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.grounding.RuleAnswers;
import org.roadsight.jobs.models.Weights;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Worker;

/** The questions that every model gets. None is put to the same model twice. */
final class Exam {

  private final Workspace workspace;
  private final List<Sheet> sheets;
  private final Runner runner;
  private final Progress progress;

  /** One attempt for each of {@link #questions}, and what an endpoint counted for them. */
  record Script(List<Attempt> attempts, Tokens tokens) {}

  Exam(Workspace workspace, List<Sheet> sheets, Runner runner, Progress progress) {
    this.runner = runner;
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
    List<Answering.Page> pages = pages(model, open);
    Iterator<Sheet> due = open.iterator();
    var tokens = new AtomicReference<>(Tokens.NONE);
    try (Worker<Answering.Page, Answering.Replies> worker = worker(model);
        Progress.Meter meter = progress.start("Asking " + model.name(), pages.size())) {
      worker.work(
          pages,
          replies -> {
            Sheet sheet = due.next();
            Map<String, Attempt> made = new HashMap<>();
            Streams.forEachPair(
                sheet.samples().stream(),
                replies.all().stream(),
                (sample, reply) ->
                    made.put(sample.wording(), attempt(reply, replies.coordinates())));
            replies.all().forEach(reply -> tokens.updateAndGet(sum -> sum.plus(reply.usage())));
            results.accept(sheet.frame(), made);
            meter.advance(1);
          });
    }
    return requireNonNull(tokens.get());
  }

  private List<Answering.Page> pages(Contender model, List<Sheet> open) {
    List<DatasetFrame> frames = Lists.transform(open, Sheet::frame);
    if (model.grounding().isPresent() && model.weights().isPresent()) {
      model
          .grounding()
          .get()
          .lookAhead(
              workspace,
              DatasetFrame.pictures(frames),
              model.weights().get().device(),
              runner,
              progress);
    }
    List<Exhibit> exhibits = new Exhibits(workspace, model.grounding(), progress).toAsk(frames);
    return Streams.zip(
            exhibits.stream(),
            open.stream(),
            (exhibit, sheet) -> new Answering.Page(exhibit, sheet.samples(), model.limitChosen()))
        .toList();
  }

  /** An endpoint is asked from here, so that its key goes nowhere else. */
  private Worker<Answering.Page, Answering.Replies> worker(Contender model) {
    Optional<Weights> weights = model.weights();
    return (weights.isPresent() ? runner : Runner.THREADS)
        .open(
            () -> new Answering(model.chat().get()),
            () -> new Answering.Elsewhere(workspace.folder(), weights.orElseThrow()));
  }

  private static Attempt attempt(Reply reply, Coordinates coordinates) {
    return reply.finish() == Reply.Finish.FAILED
        ? new Attempt.Failed(reply.failure())
        : new Answer(reply.text(), reply.finish() == Reply.Finish.LENGTH, coordinates);
  }
}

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
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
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
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.grounding.RuleAnswers;

/**
 * The questions that every model gets. Answers are stored frame by frame, and never asked twice.
 * Those of an endpoint are left to its cache, which the user can empty when its model changes.
 */
final class Exam {
  private final Workspace workspace;
  private final List<Sheet> sheets;
  private final Progress progress;
  private final Map<String, Tokens> tokens = new HashMap<>();

  Exam(Workspace workspace, List<Sheet> sheets, Progress progress) {
    this.workspace = workspace;
    this.sheets = sheets;
    this.progress = progress;
  }

  List<TestQuestion> questions() {
    return sheets.stream().flatMap(Sheet::questions).toList();
  }

  /** For an endpoint that has sat the exam, if its server counts them. */
  Optional<Tokens> tokens(Contender model) {
    return Optional.ofNullable(tokens.get(model.fingerprint()))
        .filter(it -> model.endpoint() && !it.equals(Tokens.NONE));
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

  /** One attempt for each of {@link #questions}. */
  List<Attempt> sit(Contender model) {
    Table<DatasetFrame, String, Attempt> attempts = HashBasedTable.create();
    if (!model.endpoint()) {
      for (Sheet sheet : sheets) {
        DatasetFrame frame = sheet.frame();
        attempts.row(frame).putAll(workspace.answers().get(model.fingerprint(), frame.pixels()));
      }
    }
    List<Sheet> open = Sheet.only(sheets, (frame, it) -> !attempts.contains(frame, it.wording()));
    if (!open.isEmpty()) {
      ask(
          model,
          open,
          (frame, made) -> {
            attempts.row(frame).putAll(made);
            if (!model.endpoint()) {
              workspace
                  .answers()
                  .put(
                      model.fingerprint(),
                      frame.pixels(),
                      Maps.transformValues(made, it -> (Answer) it));
            }
          });
    }
    return sheets.stream()
        .flatMap(
            sheet ->
                sheet.samples().stream()
                    .map(it -> requireNonNull(attempts.get(sheet.frame(), it.wording()))))
        .toList();
  }

  /** Hands over each frame's attempts, by the wording of the question. */
  private void ask(
      Contender model, List<Sheet> open, BiConsumer<DatasetFrame, Map<String, Attempt>> results) {
    List<Exhibit> exhibits =
        new Exhibits(workspace, model.grounding(), progress)
            .toAsk(open.stream().map(Sheet::frame).toList());
    var coordinates = new AtomicReferenceArray<Coordinates>(open.size());
    try (Chat chat = model.chat().get();
        Progress.Meter meter = progress.start("Asking " + model.name(), open.size())) {
      chat.answer(
          IntStream.range(0, open.size())
              .mapToObj(
                  index -> {
                    Exhibit.Shown shown = exhibits.get(index).show(chat::coordinates);
                    coordinates.set(index, shown.coordinates());
                    return request(open.get(index), shown);
                  })
              .iterator(),
          (index, replies) -> {
            Map<String, Attempt> made = new HashMap<>();
            Streams.forEachPair(
                open.get(index).samples().stream(),
                replies.stream(),
                (sample, reply) ->
                    made.put(sample.wording(), attempt(reply, coordinates.get(index))));
            replies.forEach(reply -> count(model, reply));
            results.accept(open.get(index).frame(), made);
            meter.advance(1);
          });
    }
  }

  private void count(Contender model, Reply reply) {
    String key = model.fingerprint();
    tokens.put(key, tokens.getOrDefault(key, Tokens.NONE).plus(reply.usage()));
  }

  private static ChatRequest request(Sheet sheet, Exhibit.Shown shown) {
    return new ChatRequest(
        shown.parts(),
        sheet.samples().stream()
            .map(sample -> Branch.asking(sample.question(shown.coordinates())))
            .toList());
  }

  private static Attempt attempt(Reply reply, Coordinates coordinates) {
    return reply.finish() == Reply.Finish.FAILED
        ? new Attempt.Failed(reply.failure())
        : new Answer(reply.text(), reply.finish() == Reply.Finish.LENGTH, coordinates);
  }
}

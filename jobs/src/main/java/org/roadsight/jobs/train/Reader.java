package org.roadsight.jobs.train;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.training.Example;
import org.roadsight.engine.training.Ruler;
import org.roadsight.jobs.models.Regimen;
import org.roadsight.jobs.models.TrainingRun.TooLong;

/**
 * Turns a course's lessons into examples. They are numbered: those to learn, then those that
 * validate.
 */
final class Reader {
  private final Regimen regimen;
  private final Ruler ruler;
  private final List<Entry> entries = new ArrayList<>();
  private final int toLearn;
  private final SetMultimap<Integer, Integer> leftOut = HashMultimap.create();

  private record Entry(Lesson lesson, Supplier<Example> example) {}

  Reader(Course course, BaseModel model) {
    regimen = course.stage().training();
    ruler = new Ruler(model, requireNonNullElse(regimen.maxLength(), Integer.MAX_VALUE));
    course.portions().forEach(it -> add(it.source(), it.training()));
    toLearn = entries.size();
    course.portions().forEach(it -> add(it.source(), it.validation()));
  }

  int limit() {
    return ruler.limit();
  }

  /** Reads every picture, so that a bad one fails now, and finds the questions that do not fit. */
  List<TooLong> check(Progress progress) {
    List<TooLong> found = new ArrayList<>();
    try (var meter = progress.start("Checking frames", entries.size())) {
      for (int lesson = 0; lesson < entries.size(); lesson++) {
        Entry entry = entries.get(lesson);
        Example example = entry.example().get();
        List<Integer> lengths = ruler.lengths(example);
        for (int i = 0; i < entry.lesson().questions(); i++) {
          if (lengths.get(i) > limit()) {
            String question = example.exchanges().get(i).question();
            found.add(new TooLong(entry.lesson().id(), question, lengths.get(i), lesson, i));
          }
        }
        meter.advance(1);
      }
    }
    return found;
  }

  void leaveOut(List<TooLong> questions) {
    questions.forEach(it -> leftOut.put(it.lesson(), it.exchange()));
  }

  /** How many questions are left of each lesson that is learnt. */
  List<Integer> questions() {
    return IntStream.range(0, toLearn).mapToObj(this::questionsIn).toList();
  }

  /** The numbers of the lessons that validate. */
  List<Integer> heldOut() {
    return IntStream.range(toLearn, entries.size())
        .filter(i -> questionsIn(i) > 0)
        .boxed()
        .toList();
  }

  List<Example> read(Step step) {
    return step.pieces().stream()
        .map(
            piece -> {
              Example whole = read(piece.lesson());
              return new Example(
                  whole.prefix(), whole.exchanges().subList(piece.from(), piece.to()));
            })
        .toList();
  }

  Example read(int lesson) {
    Entry entry = entries.get(lesson);
    Example all = entry.example().get();
    var kept =
        new Example(
            all.prefix(),
            IntStream.range(0, entry.lesson().questions())
                .filter(i -> !leftOut.containsEntry(lesson, i))
                .mapToObj(all.exchanges()::get)
                .toList());
    return regimen.conversations() ? ruler.asConversation(kept) : kept;
  }

  private int questionsIn(int lesson) {
    return entries.get(lesson).lesson().questions() - leftOut.get(lesson).size();
  }

  private void add(Lessons source, List<Lesson> lessons) {
    List<Example> examples = source.examples(lessons);
    IntStream.range(0, lessons.size())
        .forEach(i -> entries.add(new Entry(lessons.get(i), () -> examples.get(i))));
  }
}

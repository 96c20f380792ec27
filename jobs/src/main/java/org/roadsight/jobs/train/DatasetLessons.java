package org.roadsight.jobs.train;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.engine.training.Example;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;

/** Lessons from a dataset of the workspace. Its test side is never read. */
final class DatasetLessons implements Lessons {
  private final DatasetStore store;
  private final Dataset dataset;
  private final Topics topics;
  private final Exhibits exhibits;
  private final Function<Size, Coordinates> model;
  private final Map<String, DatasetFrame> frames = new HashMap<>();
  private final List<Lesson> training;
  private final List<Lesson> validation;

  DatasetLessons(
      Dataset dataset, Topics topics, Exhibits exhibits, Function<Size, Coordinates> model) {
    this.store = exhibits.workspace().datasets();
    this.dataset = dataset;
    this.topics = topics;
    this.exhibits = exhibits;
    this.model = model;
    training = lessons(exhibits.bestToLearnFirst(dataset));
    validation = lessons(store.frames(dataset, Side.VALIDATION));
    if (training.isEmpty()) {
      throw topics.missingFrom(dataset);
    }
  }

  @Override
  public List<Lesson> training() {
    return training;
  }

  @Override
  public List<Lesson> validation() {
    return validation;
  }

  @Override
  public List<Example> examples(List<Lesson> lessons) {
    List<DatasetFrame> wanted =
        lessons.stream().map(lesson -> requireNonNull(frames.get(lesson.id()))).toList();
    List<Exhibit> shown = exhibits.toLearn(wanted);
    return Lists.transform(
        IntStream.range(0, wanted.size()).boxed().toList(),
        i -> example(wanted.get(i), shown.get(i)));
  }

  private List<Lesson> lessons(List<DatasetFrame> side) {
    List<Lesson> lessons = new ArrayList<>();
    Streams.forEachPair(
        side.stream(),
        store.samples(dataset, side).map(topics::among),
        (frame, samples) -> {
          if (!samples.isEmpty()) {
            frames.put(frame.id(), frame);
            lessons.add(lesson(frame, samples));
          }
        });
    return Variety.first(lessons);
  }

  private static Lesson lesson(DatasetFrame frame, List<Sample> samples) {
    return new Lesson(
        frame.id(),
        frame.pixelHashes(),
        Sets.immutableEnumSet(Lists.transform(samples, Sample::task)),
        samples.size(),
        (int) samples.stream().filter(it -> !it.provenance().trusted()).count(),
        samples.stream()
            .mapToInt(it -> it.wording().length() + it.answer(Coordinates.PERCENT).length())
            .sum());
  }

  private Example example(DatasetFrame frame, Exhibit exhibit) {
    Exhibit.Shown shown = exhibit.show(model);
    Coordinates boxes = shown.coordinates();
    return new Example(
        shown.parts(),
        topics.among(store.samples(dataset, frame)).stream()
            .map(sample -> new Example.Exchange(sample.question(boxes), sample.answer(boxes)))
            .toList());
  }
}

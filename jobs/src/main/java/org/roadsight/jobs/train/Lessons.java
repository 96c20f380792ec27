package org.roadsight.jobs.train;


import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.training.Example;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;

/**
 * A dataset's training side as the engine takes it, and the only way that frames reach the trainer.
 * Frames are numbered so that any first N are spread over cameras and time.
 */
final class Lessons {
  private final Workspace workspace;
  private final Dataset dataset;
  private final Exhibits exhibits;
  private final Function<Size, Coordinates> model;
  private final List<DatasetFrame> frames;

  Lessons(Dataset dataset, Exhibits exhibits, Function<Size, Coordinates> model) {
    this.workspace = exhibits.workspace();
    this.dataset = dataset;
    this.exhibits = exhibits;
    this.model = model;
    this.frames = exhibits.bestToLearnFirst(dataset);
  }

  int size() {
    return frames.size();
  }

  /** Each picture is read when its example is taken from the list, and is not kept. */
  List<Example> first(int count) {
    List<Exhibit> shown = exhibits.toLearn(frames.subList(0, count));
    return Lists.transform(
        IntStream.range(0, count).boxed().toList(),
        frame -> example(frames.get(frame), shown.get(frame)));
  }

  Set<String> picturesOfFirst(int count) {
    return DatasetFrame.pictures(frames.subList(0, count));
  }

  Stream<Sample> samplesOfFirst(int count) {
    return workspace.datasets().samples(dataset, frames.subList(0, count)).flatMap(List::stream);
  }

  private Example example(DatasetFrame frame, Exhibit exhibit) {
    Exhibit.Shown shown = exhibit.show(model);
    Coordinates boxes = shown.coordinates();
    return new Example(
        shown.parts(),
        workspace.datasets().samples(dataset, frame).stream()
            .map(sample -> new Example.Exchange(sample.question(boxes), sample.answer(boxes)))
            .toList());
  }
}

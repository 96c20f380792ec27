package org.roadsight.jobs.train;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Picture;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.training.Example;
import org.roadsight.engine.training.Example.Exchange;
import org.roadsight.engine.training.Hyperparameters;
import org.roadsight.engine.training.Ruler;
import org.roadsight.engine.training.Trainer;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;

/** Times each kind of work on a few training frames. It keeps no weight. */
record TimeTrial(Model model, BaseModel opened) {
  private static final int FRAMES = 3;

  /** Of so many frames, those with the most usual amount of text are timed. */
  private static final int CANDIDATES = 12;

  private static final List<Exchange> LEAST = List.of(new Exchange("?", "."));

  Pace measure(Lessons source, Hyperparameters settings) {
    double usual = source.training().stream().mapToInt(Lesson::characters).average().orElseThrow();
    List<Lesson> lessons =
        source.training().stream()
            .limit(CANDIDATES)
            .sorted(comparingDouble(it -> Math.abs(it.characters() - usual)))
            .limit(FRAMES)
            .toList();
    List<Example> unread = source.examples(lessons);
    List<Example> examples = unread.stream().map(this::fitting).toList();
    examples.forEach(example -> opened.vision().features(opened.prepare(example.prefix())));
    Example first = examples.getFirst();
    int shown = lessons.getFirst().pictures().size();
    double preparing =
        (2 * seconds(() -> fitting(unread.getFirst())) + encoding(first)) / shown
            + model.grounding().map(it -> detecting(it, first)).orElse(0.0);
    if (examples.stream().anyMatch(example -> example.exchanges().isEmpty())) {
      return new Pace(0, preparing, preparing, 0); // too long to be timed, and reported later
    }

    long start = System.nanoTime();
    try (Trainer trainer = Trainer.fresh(opened, settings, 0)) {
      double loading = (System.nanoTime() - start) / 1e9;
      double all = warmSeconds(() -> trainer.rehearse(examples));
      int pictures = lessons.stream().mapToInt(it -> it.pictures().size()).sum();
      List<Example> bare = List.of(new Example(first.prefix(), LEAST));
      double perPicture =
          Math.min(warmSeconds(() -> trainer.rehearse(bare)) / shown, all / pictures);
      int characters = lessons.stream().mapToInt(Lesson::characters).sum();
      return new Pace(loading, preparing, perPicture, (all - perPicture * pictures) / characters);
    }
  }

  /** Without the questions that the model cannot read. */
  private Example fitting(Example example) {
    var ruler = new Ruler(opened, Integer.MAX_VALUE);
    List<Integer> lengths = ruler.lengths(example);
    return new Example(
        example.prefix(),
        IntStream.range(0, lengths.size())
            .filter(i -> lengths.get(i) <= ruler.limit())
            .mapToObj(example.exchanges()::get)
            .toList());
  }

  private double encoding(Example example) {
    List<Picture> tiles = opened.prepare(example.prefix()).tiles();
    double seconds = warmSeconds(() -> opened.vision().encode(tiles.getFirst()));
    opened.vision().unload();
    return seconds * tiles.size();
  }

  private static double detecting(Grounding grounding, Example example) {
    Picture picture =
        Iterables.filter(example.prefix(), Part.Image.class).iterator().next().picture();
    try (Spotter spotter = grounding.open()) {
      return warmSeconds(() -> spotter.see(picture));
    }
  }

  /** Of the second time, since the first also compiles the kernels for each shape. */
  private static double warmSeconds(Runnable work) {
    work.run();
    return seconds(work);
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }
}

package org.roadsight.jobs.train;

import java.util.List;
import org.roadsight.engine.training.Example;

/** One entry of a stage's data, and the only way that pictures reach the trainer. */
interface Lessons {
  /** At least one, always in the same order, and so that any first N are a fair sample. */
  List<Lesson> training();

  /** Likewise, of what is held out. There may be none. */
  List<Lesson> validation();

  /** Each picture is read when its example is taken from the list, and is not kept. */
  List<Example> examples(List<Lesson> lessons);
}

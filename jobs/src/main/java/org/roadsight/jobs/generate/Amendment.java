package org.roadsight.jobs.generate;

import java.util.List;
import java.util.function.BiConsumer;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;

/** Brings samples that no rule made, such as those of writers, into a dataset as it is frozen. */
@FunctionalInterface
public interface Amendment {
  Amendment NONE = (_, byRule) -> byRule;

  /**
   * All the samples to freeze for a frame or triple: those by rule, with any references replaced,
   * and further ones. Without any, it is left out. It is called once for each, in order.
   */
  List<Sample> amend(DatasetFrame frame, List<Sample> byRule);

  /** Called last, to add frames or triples that the outline does not have. */
  default void addOthers(BiConsumer<DatasetFrame, List<Sample>> dataset) {}
}

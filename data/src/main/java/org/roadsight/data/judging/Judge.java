package org.roadsight.data.judging;

import java.util.List;
import java.util.function.Consumer;

/** A model that marks answers. It is loaded only while it hears them. */
public interface Judge {
  String name();

  /** Changes whenever its verdict on the same prompt could. */
  String fingerprint();

  /** All that it is sent about this answer. */
  String prompt(Hearing hearing);

  /** Hands over a verdict for each, a few at a time. They all have the same rubric. */
  void hear(List<Hearing> hearings, Consumer<List<Verdict>> verdicts);
}

package org.roadsight.data.scoring;

import java.util.List;
import java.util.Optional;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;

/** Samples with only what scoring looks at. */
final class Samples {
  static final Terms TERMS =
      new Terms(
          Optional.empty(),
          Rules.ROBUST,
          Optional.empty(),
          Meteor.WITHOUT_TABLES,
          "camera",
          List.of());

  private Samples() {}

  static Sample of(Task task, String subject, Reference reference) {
    return new Sample(
        List.of("frame"), task, task.key(), "vehicle", subject, "?", reference, Provenance.RULE);
  }
}

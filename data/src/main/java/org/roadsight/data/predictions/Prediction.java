package org.roadsight.data.predictions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Task;

/**
 * One record of a file of predictions. What the record lacks is empty.
 *
 * @param answer null if the record holds none
 * @param kind its category in MITS, or the class of its region in CODA-LM
 * @param boxScale as {@link BoxScales#parse} reads it
 * @param guessed whether its task is only guessed from its question
 */
record Prediction(
    Task task,
    String id,
    List<String> pictures,
    String question,
    @Nullable String answer,
    List<String> references,
    String kind,
    String boxScale,
    boolean guessed) {

  /** A record that names no picture stands for one of its own. */
  List<String> shown() {
    return pictures.isEmpty() ? List.of(id) : pictures;
  }

  Prediction with(@Nullable String otherAnswer, List<String> otherReferences) {
    return new Prediction(
        task, id, pictures, question, otherAnswer, otherReferences, kind, boxScale, guessed);
  }
}

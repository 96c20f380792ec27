package org.roadsight.data.samples;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.scene.Provenance;

/**
 * One question about frames, with its right answer.
 *
 * @param frames the IDs of the frames, in the order in which they are shown
 * @param template the name of the question, whatever its wording: "how-many"
 * @param category the taxonomy's category that is asked about, or {@link #SCENE}
 * @param subject the class or classes that are asked about: "bus", "vehicle", "car/van"
 * @param wording the question, with {@link #BOX_FORM} where the model's form of a box belongs
 * @param provenance trusted only if all the labels from which the answer follows are
 * @param published its record in a benchmark, whose question is then the wording, word for word
 */
public record Sample(
    List<String> frames,
    Task task,
    String template,
    String category,
    String subject,
    String wording,
    Reference reference,
    Provenance provenance,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Published published) {
  /** The category and subject of a question about the picture as a whole. */
  public static final String SCENE = "scene";

  public static final String BOX_FORM = "{box}";

  public Sample {
    frames = List.copyOf(frames);
  }

  /** A question of our own. */
  public Sample(
      List<String> frames,
      Task task,
      String template,
      String category,
      String subject,
      String wording,
      Reference reference,
      Provenance provenance) {
    this(frames, task, template, category, subject, wording, reference, provenance, null);
  }

  /** The same question, of other frames. */
  public Sample about(List<String> others) {
    return new Sample(
        others, task, template, category, subject, wording, reference, provenance, published);
  }

  public Sample ofTemplate(String other) {
    return new Sample(
        frames, task, other, category, subject, wording, reference, provenance, published);
  }

  /** The same in every dataset that asks this of these frames, whatever the seed. */
  public String id() {
    return String.join("+", frames)
        + ":"
        + template
        + ":"
        + (published == null ? subject : published.id());
  }

  /**
   * The text that a model reads. A published question changes only if it asks for boxes, and the
   * model writes them in another scale than the benchmark's.
   */
  public String question(Coordinates coordinates) {
    if (published == null) {
      return wording.replace(BOX_FORM, coordinates.boxForm());
    }
    if (!(reference instanceof Reference.Boxes) || published.suits(coordinates)) {
      return wording;
    }
    String stated = published.scale().boxForm();
    return wording.contains(stated)
        ? wording.replace(stated, coordinates.boxForm())
        : wording + " Write each box as " + coordinates.boxForm() + ".";
  }

  /** The text that a model is trained to write. */
  public String answer(Coordinates coordinates) {
    return published == null ? reference.write(coordinates) : published.answer(coordinates);
  }
}

package org.roadsight.data.published;

import com.google.common.base.Ascii;
import java.util.List;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;

/** Makes the sample of a published question. Its frames are the published paths. */
public final class Samples {
  private static final Reference NO_ANSWER =
      new Reference.Unscorable("its answer is not published");

  private Samples() {}

  /** An open question about the whole scene. */
  static Sample open(Published published, Task task, String question) {
    return of(
        published,
        task,
        Sample.SCENE,
        Sample.SCENE,
        question,
        new Reference.Text(published.answer()));
  }

  /** The template names the kind of answer, so that the blind baseline keeps the kinds apart. */
  public static Sample of(
      Published published,
      Task task,
      String category,
      String subject,
      String question,
      Reference read) {
    Reference reference = published.answer().isBlank() ? NO_ANSWER : read;
    String template =
        (task.key() + "-" + Ascii.toLowerCase(reference.getClass().getSimpleName())).intern();
    List<String> frames = published.pictures();
    return new Sample(
        frames,
        task,
        template,
        category,
        subject,
        question,
        reference,
        Provenance.IMPORTED,
        published);
  }
}

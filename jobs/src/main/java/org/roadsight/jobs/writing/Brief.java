package org.roadsight.jobs.writing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.writing.Facts;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.Subject;

/** One frame with its labels and template questions. */
record Brief(Subject subject, Scene scene, List<Sample> byRule, Taxonomy taxonomy) {
  /**
   * Which template questions a frame gets varies with the seed and with other frames. That is no
   * reason to pay for a reply again, so the labels from which they follow stand in for them.
   */
  Ask.Text fill(String prompt, String caption, String accepted) {
    Map<String, String> values = new HashMap<>();
    values.put("caption", caption);
    values.put("labels", Facts.labels(scene, taxonomy));
    values.put("accepted", accepted);
    values.put("answers", Facts.answers(byRule));
    String words = Prompts.fill(prompt, values);
    values.put("answers", subject.basis());
    return new Ask.Text(words, Prompts.fill(prompt, values));
  }
}

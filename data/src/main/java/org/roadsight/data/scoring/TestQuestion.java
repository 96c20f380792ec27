package org.roadsight.data.scoring;

import java.util.List;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;

/**
 * A sample of the test side.
 *
 * @param cameras what it is clustered by: the cameras that it shows, or else its clip or picture
 */
public record TestQuestion(Sample sample, List<String> cameras, String source) {
  public TestQuestion(Sample sample, String camera, String source) {
    this(sample, List.of(camera), source);
  }

  /** The one that it is listed under. */
  public String camera() {
    return cameras.getFirst();
  }

  /** Whether it counts in the tables without "none". */
  public boolean hasSomethingToFind() {
    return Marks.hasSomethingToFind(sample);
  }

  /** What its benchmark calls it, or else its own ID. */
  public String id() {
    Published published = sample.published();
    return published == null ? sample.id() : published.id();
  }
}

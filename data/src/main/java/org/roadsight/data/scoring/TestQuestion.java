package org.roadsight.data.scoring;

import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;

/**
 * A sample of the test side.
 *
 * @param camera what it is clustered by: its camera, or else its clip or picture
 */
public record TestQuestion(Sample sample, String camera, String source) {
  /** What its benchmark calls it, or else its own ID. */
  public String id() {
    Published published = sample.published();
    return published == null ? sample.id() : published.id();
  }
}

package org.roadsight.jobs.looking;

import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.vision.quality.Luma;

/** A frame that the detector has seen. It holds no decoded picture, so a long queue stays small. */
record Screened(Camera camera, LiveFrame frame, Luma luma, Glance glance) {
  /** The gate has passed it before, and keeps its result. */
  Picture picture() {
    return frame.picture().orElseThrow();
  }
}

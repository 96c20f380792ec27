package org.roadsight.jobs.importing;

import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.StoredFrame;

/** What a frame's row says of its stored picture. Brightness is from 0 to 1. */
record Pixels(String hash, int width, int height, double brightness) {
  static Pixels of(StoredFrame stored) {
    Frame frame = stored.scene().frame();
    return new Pixels(frame.pixelHash(), frame.width(), frame.height(), stored.brightness());
  }
}

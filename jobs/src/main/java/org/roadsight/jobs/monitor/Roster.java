package org.roadsight.jobs.monitor;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.cameras.CameraNames;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.feeds.Feeds;

/**
 * The cameras of a camera file, each laid over what the workspace knows of it, such as its zones.
 */
final class Roster {
  private final CameraFile file;
  private final Workspace workspace;
  private Map<String, Camera> known;

  Roster(CameraFile file, Workspace workspace) {
    this.file = file;
    this.workspace = workspace;
    known = workspace.cameras().all();
  }

  /** Each keeps its ID as the file spells it. */
  List<LiveCamera> cameras() {
    var names = new CameraNames();
    known.keySet().forEach(names::add);
    workspace.cameras().aliases().forEach(names::settle);
    return file.live(
        id -> names.find(id).map(known::get).map(Camera.of(id)::filledFrom).orElse(Camera.of(id)));
  }

  /** Passes on what has been edited in the workspace since. */
  void refresh(Feeds feeds) {
    try {
      Map<String, Camera> now = workspace.cameras().all();
      if (!now.equals(known)) {
        known = now;
        cameras().forEach(it -> feeds.describe(it.camera()));
      }
    } catch (UncheckedIOException _) {
      // On a full disk nothing can have been edited, and the watch must go on.
    }
  }
}

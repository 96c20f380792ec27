package org.roadsight.jobs.importing;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/** Brings in what camera files say, and passes a camera's road type on to its frames. */
final class CameraImport {
  private static final int FRAMES_PER_COMMIT = 2048;

  private CameraImport() {}

  /** Reads a camera file, or those in a folder, into the matcher. */
  static void read(Path path, CameraMatcher cameras, Progress progress) {
    if (!Files.isDirectory(path)) {
      learn(path.toString(), CameraFile.read(TextFile.read(path)), cameras, progress);
    } else if (!readAny(Listing.of(path, Workspace::exists).files(), cameras, progress)) {
      throw new RoadsightException(
          path + " holds no camera file. That is a CSV file with the column id.");
    }
  }

  /** Reads those of the files that are camera files, and returns whether there were any. */
  static boolean readAny(List<Path> files, CameraMatcher cameras, Progress progress) {
    boolean any = false;
    for (Path path : files) {
      Optional<CameraFile> file =
          path.toString().matches("(?is).*\\.[ct]sv")
              ? CameraFile.find(TextFile.read(path))
              : Optional.empty();
      file.ifPresent(it -> learn(path.toString(), it, cameras, progress));
      any |= file.isPresent();
    }
    return any;
  }

  /** Stores the cameras that have changed, and relabels the frames that they already have. */
  static void store(Workspace workspace, Map<String, Camera> cameras) {
    if (cameras.equals(workspace.cameras().all())) {
      return;
    }
    // Frames first: if this is killed, the cameras still differ and the next import comes here too.
    List<StoredFrame> changed = new ArrayList<>();
    for (StoredFrame before : workspace.frames().all()) {
      StoredFrame after = withRoadType(before, cameras);
      if (!after.equals(before)) {
        changed.add(after);
      }
    }
    Lists.partition(changed, FRAMES_PER_COMMIT).forEach(workspace.frames()::put);
    workspace.cameras().put(cameras.values());
  }

  /** A frame's own road type, from a tag or a label file, comes before its camera's. */
  static StoredFrame withRoadType(StoredFrame stored, Map<String, Camera> cameras) {
    Scene scene = stored.scene();
    List<Label> labels = new ArrayList<>(scene.labels());
    labels.removeIf(it -> it instanceof Label.Road && it.provenance().equals(Provenance.RULE));
    if (labels.stream().noneMatch(Label.Road.class::isInstance)) {
      Optional.ofNullable(scene.frame().camera())
          .map(cameras::get)
          .map(Camera::roadType)
          .ifPresent(type -> labels.add(new Label.Road(type, Provenance.RULE)));
    }
    return new StoredFrame(
        new Scene(scene.frame(), labels, scene.coverage()),
        stored.fileStamp(),
        stored.brightness());
  }

  private static void learn(
      String name, CameraFile file, CameraMatcher cameras, Progress progress) {
    List<Camera> read = file.over(cameras::factsOf);
    read.forEach(cameras::learn);
    progress.note("%s: facts of %s.", name, Wording.count(read.size(), "camera", "cameras"));
    if (!file.unusedColumns().isEmpty()) {
      progress.note(
          "Its columns %s were not used. A camera file has id, name, latitude, longitude, road_type, directions, source and zones.",
          Wording.examples(file.unusedColumns()));
    }
  }
}

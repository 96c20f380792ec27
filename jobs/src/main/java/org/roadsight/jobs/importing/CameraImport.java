package org.roadsight.jobs.importing;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.CameraStore;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/** Brings in what camera files say, and passes a camera's road type on to its frames. */
public final class CameraImport {
  private static final int FRAMES_PER_COMMIT = 2048;

  private CameraImport() {}

  /** Reads a camera file, or those in a folder, into the matcher. */
  static void read(Path path, CameraMatcher cameras, Progress progress) {
    if (!Files.isDirectory(path)) {
      learn(path.toString(), CameraFile.read(TextFile.read(path)), cameras, progress);
    } else if (readAny(Listing.of(path, Workspace::exists).files(), it -> it, cameras, progress)
        .isEmpty()) {
      throw new RoadsightException(
          path + " holds no camera file. That is a CSV file with the column id.");
    }
  }

  /** Reads and returns those of the files that are camera files. {@code shown} names them. */
  static List<Path> readAny(
      List<Path> files, UnaryOperator<String> shown, CameraMatcher cameras, Progress progress) {
    List<Path> read = new ArrayList<>();
    for (Path path : files) {
      if (path.toString().matches("(?is).*\\.[ct]sv")) {
        String name = shown.apply(path.toString());
        CameraFile.find(new TextFile(name, TextFile.read(path).text()))
            .ifPresent(
                file -> {
                  learn(name, file, cameras, progress);
                  read.add(path);
                });
      }
    }
    return read;
  }

  /** Stores what has changed, and brings the frames of all sources into line with it. */
  static void store(
      Workspace workspace,
      Map<String, Camera> cameras,
      Map<String, String> aliases,
      Progress progress) {
    CameraStore store = workspace.cameras();
    if (cameras.equals(store.all()) && aliases.equals(store.aliases())) {
      return;
    }
    // Frames first: if this is killed, the cameras still differ and the next import comes here too.
    passOnSides(store, aliases, progress);
    List<StoredFrame> changed = new ArrayList<>();
    for (StoredFrame before : workspace.frames().all()) {
      StoredFrame after = withRoadType(renamed(before, aliases), cameras);
      if (!after.equals(before)) {
        changed.add(after);
      }
    }
    Lists.partition(changed, FRAMES_PER_COMMIT).forEach(workspace.frames()::put);
    store.put(cameras.values());
    store.putAliases(aliases);
  }

  /** Brings the frames of one camera into line with its stored road type. */
  public static void passOnRoadType(Workspace workspace, String camera) {
    Map<String, Camera> cameras = workspace.cameras().all();
    List<StoredFrame> changed =
        workspace.frames().ofCamera(camera).stream()
            .filter(
                it -> !withRoadType(it, cameras).scene().roadType().equals(it.scene().roadType()))
            .map(it -> withRoadType(it, cameras))
            .toList();
    Lists.partition(changed, FRAMES_PER_COMMIT).forEach(workspace.frames()::put);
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

  /** A camera that is joined to one with no side brings its own. */
  private static void passOnSides(
      CameraStore store, Map<String, String> aliases, Progress progress) {
    Map<String, Side> sides = store.sides();
    for (String name : store.withFrames()) {
      String id = aliases.get(name);
      Side side = sides.get(name);
      if (id != null && side != null && store.place(Map.of(id, side)).get(id) != side) {
        progress.note(
            "%s and %s were on different sides of the split. Scores from before do not hold: generate and train again.",
            name, id);
      }
    }
  }

  private static StoredFrame renamed(StoredFrame stored, Map<String, String> aliases) {
    Scene scene = stored.scene();
    return Optional.ofNullable(scene.frame().camera())
        .map(aliases::get)
        .map(scene.frame()::withCamera)
        .map(frame -> new Scene(frame, scene.labels(), scene.coverage()))
        .map(it -> new StoredFrame(it, stored.fileStamp(), stored.brightness()))
        .orElse(stored);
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

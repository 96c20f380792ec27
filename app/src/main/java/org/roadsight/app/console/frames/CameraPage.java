package org.roadsight.app.console.frames;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.EditStore;
import org.roadsight.data.workspace.Workspace;
import tools.jackson.databind.json.JsonMapper;

/**
 * A camera's facts as a form, and its zones on one of its frames.
 *
 * @param sketch what the editor starts from, as JSON
 */
record CameraPage(
    Backlog backlog,
    Camera camera,
    boolean highway,
    boolean otherRoad,
    String directions,
    int frames,
    String grid,
    String sketch,
    List<Change> history) {

  /** What is posted. */
  record Form(Camera camera, String revision) {
    Form {
      requireNonNull(camera, "camera");
      requireNonNull(revision, "revision");
    }
  }

  /** A camera without frames has no picture. */
  private record Sketch(
      String id,
      String revision,
      @Nullable String picture,
      int width,
      int height,
      List<Zone> zones) {}

  /** In the query, since an ID may hold any character. */
  static String address(String camera) {
    return "/frames/camera?id=" + Visit.encoded(camera);
  }

  static Camera camera(Workspace workspace, String id) {
    return Optional.ofNullable(workspace.cameras().all().get(id))
        .or(
            () ->
                Optional.of(id).filter(workspace.cameras().withFrames()::contains).map(Camera::of))
        .orElseThrow(() -> Problem.notFound("There is no such camera."));
  }

  static CameraPage of(Visit visit, Backlog backlog) {
    Workspace workspace = visit.workspace();
    Camera camera = camera(workspace, visit.required("id"));
    String revision = EditStore.revision(camera);
    var found = workspace.catalogue().find(new FrameFilter(camera.id(), null, List.of()), 0, 1);
    Optional<Frame> frame = found.items().stream().map(Dossier::frame).findFirst();
    var sketch =
        new Sketch(
            camera.id(),
            revision,
            frame.map(it -> PicturesArea.picture(it.pixelHash())).orElse(null),
            frame.map(Frame::width).orElse(1280),
            frame.map(Frame::height).orElse(720),
            camera.zones());
    return new CameraPage(
        backlog,
        camera,
        camera.roadType() == RoadType.HIGHWAY,
        camera.roadType() == RoadType.OTHER,
        String.join("\n", camera.directions()),
        found.total(),
        "/frames?camera=" + Visit.encoded(camera.id()),
        JsonMapper.shared().writeValueAsString(sketch),
        Change.of(workspace.edits().history(Edit.Kind.CAMERA, camera.id()), revision));
  }
}

package org.roadsight.app.console.frames;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.redaction.Masking;
import org.roadsight.vision.redaction.Region;
import tools.jackson.databind.json.JsonMapper;

/**
 * One frame, to be searched for what the finders missed.
 *
 * @param sketch what the editor starts from, as JSON
 * @param masked what is masked already, in words
 */
record RedactionPage(
    Tabs tabs,
    Backlog backlog,
    Filters.Menu cameras,
    Frame frame,
    Neighbours neighbours,
    String sketch,
    String masked,
    List<Change> history) {

  /** {@code parts} is what is posted. */
  record Masks(List<Box> parts) {
    Masks {
      parts = List.copyOf(parts);
    }
  }

  private record Sketch(String id, String picture, int width, int height, List<Zone> masks) {}

  /** Empty if the address names no frame, and its filters pick none. */
  static Optional<RedactionPage> of(Visit visit, Backlog backlog) {
    return visit
        .field("frame")
        .map(id -> FramesArea.dossier(visit, id))
        .or(
            () ->
                visit
                    .workspace()
                    .catalogue()
                    .find(new Filters(visit).parsed(), 0, 1)
                    .items()
                    .stream()
                    .findFirst())
        .map(dossier -> of(visit, dossier.frame(), backlog));
  }

  private static RedactionPage of(Visit visit, Frame frame, Backlog backlog) {
    Masking masking = new MaskFiles(visit.workspace()).masking(frame.pixelHash());
    List<Zone> masks =
        Stream.concat(
                masking.regions().stream().map(it -> Zone.of(Zone.Kind.MASK, "", it.box())),
                masking.zones().stream().filter(it -> it.kind() == Zone.Kind.MASK))
            .toList();
    String sought =
        masking.finders().stream()
            .map(it -> it.kind() == Region.Kind.FACE ? "faces" : "plates and text")
            .distinct()
            .collect(joining(", and for "));
    return new RedactionPage(
        Tabs.of(visit),
        backlog,
        new Filters(visit).cameras(),
        frame,
        Neighbours.of(visit, frame, "/frames/redaction?frame="),
        JsonMapper.shared()
            .writeValueAsString(
                new Sketch(
                    frame.id(),
                    PicturesArea.picture(frame.pixelHash()),
                    frame.width(),
                    frame.height(),
                    masks)),
        (sought.isEmpty()
                ? "No finder has looked at this frame."
                : "Finders have looked for " + sought + ".")
            + " Masks so far: "
            + masks.size()
            + ".",
        Change.of(visit.workspace().edits().history(Edit.Kind.MASK, frame.id()), ""));
  }
}

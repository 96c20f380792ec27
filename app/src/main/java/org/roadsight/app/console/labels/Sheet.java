package org.roadsight.app.console.labels;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.core.picture.Box;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;

/**
 * A frame as the editor gets it.
 *
 * @param complete the classes that start ticked
 * @param blank whether nothing is known of its coverage, so that the reviewer's last ticks apply
 */
record Sheet(
    String id,
    String revision,
    String title,
    String facts,
    String picture,
    int width,
    int height,
    List<Drawn> boxes,
    Set<String> complete,
    boolean blank,
    Map<String, Presence> tags) {

  record Drawn(String name, Box box, boolean proposed) {}

  static Sheet of(Dossier dossier, Taxonomy taxonomy) {
    Frame frame = dossier.frame();
    List<Label> labels = dossier.labels(taxonomy);
    List<Drawn> boxes = new ArrayList<>();
    for (Label label : labels) {
      if (label instanceof Label.Boxed(var name, var box, var provenance)) {
        boxes.add(new Drawn(name, box, !provenance.trusted()));
      }
    }
    Set<String> complete = dossier.complete(taxonomy);
    return new Sheet(
        frame.id(),
        dossier.revision(),
        frame.file(),
        Stream.of(
                frame.camera() == null ? null : "camera " + frame.camera(),
                dossier.side() == null ? null : dossier.side().key(),
                dossier.correction() == null ? null : "reviewed before")
            .filter(Objects::nonNull)
            .collect(joining(" · ")),
        PicturesArea.picture(frame.pixelHash()),
        frame.width(),
        frame.height(),
        boxes,
        complete,
        complete.isEmpty() && boxes.isEmpty() && dossier.trusted().coverage().isEmpty(),
        Statements.among(labels));
  }
}

package org.roadsight.app.console.frames;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.pictures.Overlay;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Taxonomy;

/**
 * A frame with its boxes, and where it leads.
 *
 * @param summary its boxes, counted by class
 * @param state what a badge says of its review; null if there is nothing to say
 */
record Shown(
    Frame frame,
    Overlay overlay,
    String summary,
    @Nullable String state,
    String hue,
    String address,
    String editing,
    String masking) {

  public String fileName() {
    return frame.file().substring(frame.file().lastIndexOf('/') + 1);
  }

  static Shown of(Dossier dossier, String picture, Taxonomy taxonomy, Filters filters) {
    Frame frame = dossier.frame();
    List<Overlay.Mark> marks = new ArrayList<>();
    Map<String, Integer> counts = new TreeMap<>();
    for (Label label : dossier.labels(taxonomy)) {
      if (label instanceof Label.Boxed(var name, var box, var provenance)) {
        marks.add(new Overlay.Mark(name, box, provenance.trusted() ? "" : "dashed"));
        counts.merge(name, 1, Integer::sum);
      }
    }
    boolean proposed = !dossier.awaiting(taxonomy).isEmpty();
    return new Shown(
        frame,
        new Overlay(picture, frame.file(), marks),
        counts.isEmpty()
            ? "no boxes"
            : counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(it -> it.getKey() + " " + it.getValue())
                .collect(joining(", ")),
        proposed ? "proposed" : dossier.correction() == null ? null : "reviewed",
        proposed ? "unsure" : "good",
        filters.on("/frames/" + frame.id()),
        filters.on("/labels?from=grid&frame=" + frame.id()),
        filters.on("/frames/redaction?frame=" + frame.id()));
  }
}

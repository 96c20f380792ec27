package org.roadsight.app.console.frames;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.Facet;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.Workspace;

/** One frame: its labels with their origins, its coverage, its history and its questions. */
record FramePage(
    Shown shown,
    Neighbours neighbours,
    String side,
    @Nullable String cameraAddress,
    String ask,
    List<Line> labels,
    String complete,
    String partial,
    List<Change> history,
    List<Asked> datasets) {

  /** Labels that are alike but for their place. */
  record Line(String name, String origin, @Nullable Integer boxes) {}

  record Asked(String name, List<Question> questions) {}

  record Question(String task, String question, String answer, boolean trusted) {}

  static FramePage of(Visit visit) {
    Workspace workspace = visit.workspace();
    Dossier dossier = FramesArea.dossier(visit, visit.path("id"));
    Frame frame = dossier.frame();
    Taxonomy taxonomy = workspace.taxonomy();
    List<Edit> edits = new ArrayList<>(workspace.edits().history(Edit.Kind.LABELS, frame.id()));
    edits.addAll(workspace.edits().history(Edit.Kind.MASK, frame.id()));
    return new FramePage(
        Shown.of(dossier, PicturesArea.picture(frame.pixelHash()), taxonomy, new Filters(visit)),
        Neighbours.of(visit, frame, "/frames/"),
        dossier.side() == null ? "not placed yet" : dossier.side().key(),
        frame.camera() == null ? null : CameraPage.address(frame.camera()),
        "/ask?frame=" + frame.id(),
        lines(dossier.labels(taxonomy)),
        covered(dossier, Coverage.COMPLETE),
        covered(dossier, Coverage.PARTIAL),
        Change.of(edits, dossier.revision()),
        workspace.catalogue().samples(frame.id()).stream()
            .map(
                it ->
                    new Asked(
                        it.getKey(), it.getValue().stream().map(FramePage::question).toList()))
            .toList());
  }

  private static List<Line> lines(List<Label> labels) {
    Map<List<Object>, Line> lines = new LinkedHashMap<>();
    for (Label label : labels) {
      String origin = Facet.of(label.provenance().origin()).value();
      boolean boxed = label instanceof Label.Boxed;
      lines.merge(
          List.of(label.spelling(), origin, boxed),
          new Line(label.spelling(), origin, boxed ? 1 : null),
          (one, _) -> one.boxes() == null ? one : new Line(one.name(), origin, one.boxes() + 1));
    }
    return lines.values().stream().sorted(Comparator.comparing(it -> it.boxes() == null)).toList();
  }

  private static String covered(Dossier dossier, Coverage extent) {
    return String.join(
        ", ",
        new TreeSet<>(Maps.filterValues(dossier.trusted().coverage(), extent::equals).keySet()));
  }

  private static Question question(Sample sample) {
    return new Question(
        sample.task().key(),
        sample.question(Coordinates.PERCENT),
        sample.answer(Coordinates.PERCENT),
        sample.provenance().trusted());
  }
}

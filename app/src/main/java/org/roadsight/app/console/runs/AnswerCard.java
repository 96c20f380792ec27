package org.roadsight.app.console.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.Overlay;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.jobs.report.Answered;
import org.roadsight.jobs.report.Column;

/** One question on its pictures, with the reference and every model's answer and mark. */
record AnswerCard(Answered answered, List<Shown> pictures, List<Line> lines) {
  /** The overlay is null if the frame has left the workspace. */
  record Shown(@Nullable Overlay overlay, String name, String frame) {}

  /**
   * The tone is a CSS class. A line is chosen if its model is the one asked about, or the baseline.
   */
  record Line(Column column, Answered.Reply reply, String tone, boolean chosen) {}

  /** Only the chosen models' boxes are drawn, since all would hide the picture. */
  static AnswerCard of(
      Answered answered,
      List<Column> columns,
      int model,
      int baseline,
      Map<String, String> pixelHashes) {
    List<Line> lines = new ArrayList<>();
    List<Overlay.Mark> marks = new ArrayList<>();
    answered.boxes().forEach(box -> marks.add(new Overlay.Mark("", box, "truth")));
    for (int place = 0; place < columns.size(); place++) {
      Column column = columns.get(place);
      Answered.Reply reply = answered.replies().get(place);
      boolean chosen = place == model || place == baseline;
      lines.add(
          new Line(
              column,
              reply,
              reply.mark() == null
                  ? "unsure"
                  : reply.mark() >= answered.passMark() ? "good" : "bad",
              chosen));
      if (chosen) {
        reply
            .boxes()
            .forEach(box -> marks.add(new Overlay.Mark("", box, column.role() + " dashed")));
      }
    }
    List<Shown> pictures = new ArrayList<>();
    for (String frame : answered.frames()) {
      int place = pictures.size();
      String name =
          place < answered.names().size() ? answered.names().get(place) : answered.camera();
      String pixels = pixelHashes.get(frame);
      pictures.add(
          new Shown(
              pixels == null
                  ? null
                  : new Overlay(PicturesArea.thumbnail(pixels), "A frame of " + name, marks),
              name,
              Visit.encoded(frame)));
    }
    return new AnswerCard(answered, pictures, lines);
  }

  boolean several() {
    return pictures.size() > 1;
  }
}

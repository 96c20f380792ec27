package org.roadsight.jobs.report;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.TestQuestion;

/** One question on its pictures, with the right answer and those of the models. */
record Case(
    List<Album.Photo> photos,
    String camera,
    String question,
    List<Line> lines,
    List<Outline> outlines) {
  private static final int LONGEST_REPLY = 400;
  private static final String TRUTH = "truth";

  /** Who said what. The role is a CSS class. */
  record Line(String who, String role, String text, String mark) {}

  record Outline(String role, Cell.Span across, Cell.Span down) {
    Outline(String role, Box box) {
      this(role, Cell.Span.between(box.x1(), box.x2()), Cell.Span.between(box.y1(), box.y2()));
    }
  }

  static Case of(Evaluation evaluation, int index, List<ModelResult> models, Album album) {
    TestQuestion asked = evaluation.questions().get(index);
    Sample sample = asked.sample();
    List<Line> lines = new ArrayList<>();
    List<Outline> outlines = new ArrayList<>();
    // Boxes are drawn and not spelled out, since each model has its own scale for them.
    if (sample.reference() instanceof Reference.Boxes(List<Box> boxes) && !boxes.isEmpty()) {
      boxes.forEach(box -> outlines.add(new Outline(TRUTH, box)));
      lines.add(
          new Line("labels", TRUTH, boxes.size() == 1 ? "1 box" : boxes.size() + " boxes", ""));
    } else {
      lines.add(new Line("labels", TRUTH, shortened(sample.answer(Coordinates.UNIT), false), ""));
    }
    for (ModelResult model : models) {
      GradedAnswer answer = model.answers().get(index);
      Column column = Column.of(evaluation, model);
      String mark = Words.mark(answer.grade());
      lines.add(
          new Line(
              column.heading(), column.role(), shortened(answer.text(), answer.cutOff()), mark));
      answer
          .verdict()
          .ifPresent(it -> lines.add(new Line("judge", "blind", shortened(it.reply(), false), "")));
      answer.boxes().forEach(box -> outlines.add(new Outline(column.role(), box)));
    }
    String question = sample.wording().replace(Sample.BOX_FORM, "[x1,y1,x2,y2]");
    return new Case(
        sample.frames().stream().flatMap(it -> album.photo(it).stream()).toList(),
        asked.camera(),
        question,
        lines,
        outlines);
  }

  static String shortened(String whole, boolean cutOff) {
    int[] kept = whole.codePoints().limit(LONGEST_REPLY).toArray();
    String text = new String(kept, 0, kept.length);
    return cutOff || text.length() < whole.length() ? text + "…" : text;
  }
}

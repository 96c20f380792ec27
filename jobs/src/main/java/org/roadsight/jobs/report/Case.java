package org.roadsight.jobs.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;
import org.roadsight.data.published.Shot;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.TestQuestion;

/** One question on its pictures, with the right answer and those of the models. */
record Case(
    List<Shown> photos, String camera, String question, List<Line> lines, List<Outline> outlines) {
  private static final int LONGEST_REPLY = 400;
  private static final String TRUTH = "truth";

  /** Who said what. The role is a CSS class. */
  record Line(String who, String role, String text, String mark) {}

  /** The name is that of its camera, where a question shows several. */
  record Shown(Album.Photo photo, @Nullable String name) {}

  record Outline(String role, Cell.Span across, Cell.Span down) {
    Outline(String role, Box box) {
      this(role, Cell.Span.between(box.x1(), box.x2()), Cell.Span.between(box.y1(), box.y2()));
    }
  }

  static Case of(Evaluation evaluation, int index, List<ModelResult> models, Album album) {
    TestQuestion asked = evaluation.questions().get(index);
    Sample sample = asked.sample();
    List<Shown> photos = photos(sample, album);
    String truth = sample.published() == null ? "labels" : "reference";
    List<Line> lines = new ArrayList<>();
    List<Outline> outlines = new ArrayList<>();
    // Boxes are drawn and not spelled out, since each model has its own scale for them.
    if (sample.reference() instanceof Reference.Boxes(List<Box> boxes)
        && !boxes.isEmpty()
        && !photos.isEmpty()) {
      boxes.forEach(box -> outlines.add(new Outline(TRUTH, box)));
      lines.add(new Line(truth, TRUTH, boxes.size() == 1 ? "1 box" : boxes.size() + " boxes", ""));
    } else {
      lines.add(new Line(truth, TRUTH, shortened(Words.reference(sample), false), ""));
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
    return new Case(photos, asked.camera(), Words.question(sample), lines, outlines);
  }

  /** Whether it has a row of the page to itself. */
  boolean wide() {
    return photos.size() > 1;
  }

  /** The names by which a question knows its pictures, if it has any. */
  static List<String> cameras(Sample sample) {
    Published published = sample.published();
    return published != null && published.benchmark() == Benchmark.LTD
        ? Lists.transform(published.pictures(), Shot::folder)
        : switch (sample.reference()) {
          case Reference.Cameras cameras -> cameras.shown();
          case Reference.Risks risks -> risks.scope().cameras();
          default -> List.of();
        };
  }

  private static List<Shown> photos(Sample sample, Album album) {
    List<String> names = cameras(sample);
    List<Shown> photos = new ArrayList<>();
    for (int index = 0; index < sample.frames().size(); index++) {
      String name = names.size() > 1 && index < names.size() ? names.get(index) : null;
      album.photo(sample.frames().get(index)).ifPresent(it -> photos.add(new Shown(it, name)));
    }
    return photos;
  }

  static String shortened(String whole, boolean cutOff) {
    int[] kept = whole.codePoints().limit(LONGEST_REPLY).toArray();
    String text = new String(kept, 0, kept.length);
    return cutOff || text.length() < whole.length() ? text + "…" : text;
  }
}

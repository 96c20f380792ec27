package org.roadsight.jobs.report;

import java.util.List;
import java.util.Locale;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Grade;
import org.roadsight.data.scoring.Terms;

/** Numbers and lists as the report writes them, in any locale. */
final class Words {
  private Words() {}

  static String score(double value) {
    return Notation.SCORE.number(value);
  }

  /** Empty if it is unscored. */
  static String mark(Grade grade) {
    return grade.mark().isPresent() ? score(grade.mark().getAsDouble()) : "";
  }

  static String question(Sample sample) {
    return sample.wording().replace(Sample.BOX_FORM, "[x1,y1,x2,y2]");
  }

  /** The right answer: as published, or else with boxes in thousandths. */
  static String reference(Sample sample) {
    return sample.published() == null
        ? sample.answer(Coordinates.THOUSANDTHS)
        : sample.published().answer();
  }

  static String signed(double value) {
    return Notation.DIFFERENCE.number(value);
  }

  static String tooFew(Terms terms) {
    return "too few " + terms.cluster() + "s";
  }

  static String task(Task task) {
    return capitalised(inSentence(task));
  }

  static String inSentence(Task task) {
    return switch (task) {
      case CAMERA_ID -> "camera ID";
      case DRIVING_QA -> "driving QA";
      default -> task.key().replace('_', ' ');
    };
  }

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** A share of a length, as SVG takes it. */
  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String capitalised(String words) {
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  static String list(List<String> items) {
    String allButLast = String.join(", ", items.subList(0, items.size() - 1));
    return allButLast.isEmpty() ? items.getLast() : allButLast + " and " + items.getLast();
  }
}

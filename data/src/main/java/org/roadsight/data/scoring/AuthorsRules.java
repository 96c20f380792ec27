package org.roadsight.data.scoring;

import com.google.common.base.CharMatcher;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;

/** Closed answers as LTD's scripts mark them, and as the letter of MITS section 3.4 does. */
final class AuthorsRules {
  private AuthorsRules() {}

  /** Empty where the authors say nothing that the robust rules do not. */
  static Optional<Grade> grade(Sample sample, Attempt attempt) {
    if (sample.task() == Task.RECOGNITION || sample.task() == Task.CAMERA_ID) {
      boolean equal = folded(attempt.text()).equals(folded(sample.answer(Coordinates.UNIT)));
      return Optional.of(new Grade.Scored(equal ? 1 : 0));
    }
    return sample.task() == Task.GROUNDING
        ? Optional.of(grounding(sample, attempt))
        : Optional.empty();
  }

  private static String folded(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ').toLowerCase(Locale.ROOT);
  }

  /** The script sees the answer as it is written into a file of predictions. */
  private static Grade grounding(Sample sample, Attempt attempt) {
    Published published = sample.published();
    Coordinates scale = published == null ? Coordinates.THOUSANDTHS : published.scale();
    String kind = sample.subject();
    List<double[]> wanted =
        published == null && sample.reference() instanceof Reference.Boxes truth
            ? truth.boxes().stream()
                .map(box -> scale.numbers(box).stream().mapToDouble(Double::parseDouble).toArray())
                .toList()
            : AuthorsBoxes.in(sample.answer(scale), kind);
    List<double[]> said =
        attempt instanceof Answer answer ? AuthorsBoxes.in(answer.in(scale), kind) : List.of();
    var taken = new BitSet();
    for (double[] box : said) {
      IntStream.range(0, wanted.size())
          .filter(index -> !taken.get(index) && iou(box, wanted.get(index)) >= Metrics.HIT)
          .findFirst()
          .ifPresent(taken::set);
    }
    int found = taken.cardinality();
    return new Grade.Matched(kind, found, said.size() - found, wanted.size() - found);
  }

  /** Corners are neither sorted nor clipped. */
  private static double iou(double[] a, double[] b) {
    double shared =
        Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0]))
            * Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));
    double union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared;
    return union > 0 ? shared / union : 0;
  }
}

package org.roadsight.jobs.published;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.published.Shot;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.published.Survey.Row;

/** What a reader of scores on an imported benchmark must know. Every report repeats it. */
final class Caveats {
  private static final int NAMED = 3;

  private final Survey survey;
  private final Map<String, Frame> frames;
  private final boolean masked;
  private final Set<String> testPixels;
  private final Multiset<Side> lost = EnumMultiset.create(Side.class);
  private final Multiset<String> unscorable = TreeMultiset.create();
  private final List<String> sentences = new ArrayList<>();
  private int showingTest;

  Caveats(Survey survey, Map<String, Frame> frames, boolean masked) {
    this.masked = masked;
    this.survey = survey;
    this.frames = frames;
    this.testPixels = pixels(shots(Side.TEST));
  }

  /** Counts questions that lack a picture. */
  void lost(Side side, List<Sample> samples) {
    lost.add(side, samples.size());
  }

  void kept(Row row, List<Sample> samples) {
    Side side = survey.sideOf(row);
    if (side == Side.TRAIN && !Collections.disjoint(testPixels, pixels(row.shots().stream()))) {
      showingTest += samples.size();
    }
    for (Sample sample : samples) {
      if (side == Side.TEST && sample.reference() instanceof Reference.Unscorable(String reason)) {
        unscorable.add(reason);
      }
    }
  }

  List<String> sentences() {
    gaps();
    if (masked) {
      say("Its pictures are masked, so scores are not comparable with the paper.");
    }
    split();
    unscorable.forEachEntry(
        (reason, count) ->
            say("Test questions that cannot be scored, each because %s: %,d.", reason, count));
    return List.copyOf(sentences);
  }

  private void gaps() {
    List<String> missing =
        Stream.of(Side.values())
            .flatMap(this::shots)
            .map(Shot::tail)
            .filter(it -> !frames.containsKey(it))
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      say(
          "Pictures that are missing or unreadable: %,d (%s%s). Questions lost with them: %,d, of which %,d for testing.%s",
          missing.size(),
          missing.stream().limit(NAMED).collect(joining(", ")),
          missing.size() > NAMED ? ", ..." : "",
          lost.size(),
          lost.count(Side.TEST),
          lost.contains(Side.TEST) ? " Scores are not comparable with the paper." : "");
    }
    if (!survey.damaged().isEmpty()) {
      say(
          "Annotation files that are damaged, and set aside with their questions: %,d.",
          survey.damaged().size());
    }
  }

  private void split() {
    if (survey.hasOwnSplit()) {
      say("The split is not the published one, so scores are not comparable with the paper.");
    }
    if (shots(Side.TEST).findAny().isEmpty()) {
      say(
          "There is no test side. To score on a tenth of these pictures, import again with --hold-out.");
    } else if (shots(Side.TRAIN).findAny().isPresent()) {
      Set<String> tested = cameras(Side.TEST);
      if (tested.isEmpty()) {
        say(
            "%s names no cameras, so training may have seen those of the test side.",
            survey.benchmark().title());
      } else {
        say(
            "Training sees %,d of the %,d cameras or clips of the test side.",
            Sets.intersection(tested, cameras(Side.TRAIN)).size(), tested.size());
      }
    }
    if (showingTest > 0) {
      say(
          "Training questions that show a test picture, and are kept but never taught: %,d.",
          showingTest);
    }
  }

  private Stream<Shot> shots(Side side) {
    return survey.records().elementSet().stream()
        .filter(row -> survey.sideOf(row) == side)
        .flatMap(row -> row.shots().stream());
  }

  private Set<String> cameras(Side side) {
    return shots(side).map(Shot::camera).filter(Objects::nonNull).collect(toSet());
  }

  private Set<String> pixels(Stream<Shot> shots) {
    return shots
        .map(it -> frames.get(it.tail()))
        .filter(Objects::nonNull)
        .map(Frame::pixelHash)
        .collect(toSet());
  }

  @FormatMethod
  private void say(String format, Object... values) {
    sentences.add(String.format(Locale.ROOT, format, values));
  }
}

package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.jobs.models.Recipe.Captions;

class SelectionTest {
  @ParameterizedTest
  @CsvSource({
    "BEST, caption base-caption optimized-caption count, optimized-caption count",
    "BEST, caption base-caption, base-caption",
    "BEST, base-caption count base-caption, base-caption count base-caption",
    "BASE, caption base-caption optimized-caption, base-caption",
    "OPTIMIZED, caption base-caption count, count",
    "BASE, caption base-caption count, count",
    "OPTIMIZED, optimized-caption count, count",
    "RULE, caption base-caption, caption",
    "NONE, caption base-caption count, count"
  })
  void oneCaptionOfAFrameIsTaught(Captions captions, String templates, String taught) {
    List<Sample> samples = Stream.of(templates.split(" ")).map(SelectionTest::sample).toList();

    assertThat(new Topics(List.of(), captions).among(samples))
        .map(Sample::template)
        .containsExactly(taught.split(" "));
  }

  @Test
  void firstFewLessonsHaveEveryTaskAndTriplesComeInProportion() {
    List<Lesson> lessons = new ArrayList<>(Collections.nCopies(89, lesson(1, Task.COUNTING)));
    lessons.add(lesson(1, Task.REASONING));
    lessons.addAll(Collections.nCopies(10, lesson(3, Task.RISK)));

    List<Lesson> ordered = Variety.first(lessons);

    assertThat(ordered).containsExactlyInAnyOrderElementsOf(lessons);
    assertThat(ordered.subList(0, 3))
        .flatMap(Lesson::tasks)
        .containsExactlyInAnyOrder(Task.COUNTING, Task.REASONING, Task.RISK);
    assertThat(ordered.subList(0, 50)).filteredOn(it -> it.pictures().size() == 3).hasSize(5);
  }

  @Test
  void tripleCostsThreePictures() {
    var pace = new Pace(0, 2, 1, 0.01);

    assertThat(pace.learning(lesson(3, Task.RISK))).isEqualTo(3 + 1);
    assertThat(pace.scoring(lesson(3, Task.RISK), 2)).isEqualTo(3 * 2 + 4);
  }

  private static Lesson lesson(int pictures, Task task) {
    return new Lesson("", Collections.nCopies(pictures, "hash"), Set.of(task), 1, 0, 100);
  }

  private static Sample sample(String template) {
    Task task = template.endsWith("caption") ? Task.CAPTION : Task.COUNTING;
    return new Sample(
        List.of("f"), task, template, "", "", "?", new Reference.Count(1), Provenance.RULE);
  }
}

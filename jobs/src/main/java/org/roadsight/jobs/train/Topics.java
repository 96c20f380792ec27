package org.roadsight.jobs.train;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.writing.Kind;
import org.roadsight.jobs.models.Recipe.Captions;

/**
 * Which of a frame's samples a stage teaches.
 *
 * @param tasks empty for all
 */
public record Topics(List<Task> tasks, Captions captions) {
  private static final String OPTIMIZED = Kind.OPTIMIZED_CAPTION.template();
  private static final String BASE = Kind.BASE_CAPTION.template();
  private static final String RULE = "caption";

  /** The templates that answer one question in different words, the best first. */
  private static final List<String> RIVALS = List.of(OPTIMIZED, BASE, RULE);

  public List<Sample> among(List<Sample> samples) {
    List<String> present = Lists.transform(samples, Sample::template);
    // The two written captions are there to be compared, which is fair only on the same frames.
    boolean fair = !isWritten() || present.containsAll(List.of(BASE, OPTIMIZED));
    Optional<String> caption =
        templates().stream().filter(it -> fair && present.contains(it)).findFirst();
    return samples.stream()
        .filter(it -> tasks.isEmpty() || tasks.contains(it.task()))
        .filter(it -> it.task() != Task.CAPTION || caption.equals(Optional.of(it.template())))
        .toList();
  }

  /** The refusal of a dataset whose training side has none of these. */
  RoadsightException missingFrom(Dataset dataset) {
    if (isWritten() && dataset.benchmark().isPresent()) {
      return new RoadsightException(
          "The download of \"%s\" has no picture with both a base and an optimized caption. Name a dataset that \"roadsight generate --writer MODEL\" has made."
              .formatted(dataset.name()));
    }
    if (isWritten()) {
      return new RoadsightException(
          "The dataset \"%s\" has no %s captions to train on, which takes frames with both written captions. Have them written, with \"roadsight generate --writer MODEL\"."
              .formatted(dataset.name(), captions.name().toLowerCase(Locale.ROOT)));
    }
    return new RoadsightException(
        "The dataset \"%s\" has nothing to train on for %s. Name another dataset or recipe."
            .formatted(
                dataset.name(),
                tasks.isEmpty()
                    ? "a stage without captions"
                    : tasks.stream().map(Task::key).collect(joining(", ", "the tasks: ", ""))));
  }

  private boolean isWritten() {
    return captions == Captions.BASE || captions == Captions.OPTIMIZED;
  }

  private List<String> templates() {
    return switch (captions) {
      case BEST -> RIVALS;
      case OPTIMIZED -> List.of(OPTIMIZED);
      case BASE -> List.of(BASE);
      case RULE -> List.of(RULE);
      case NONE -> List.of();
    };
  }
}

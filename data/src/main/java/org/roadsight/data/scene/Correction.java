package org.roadsight.data.scene;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.ImmutableSortedMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A frame's labels as a reviewer left them. They stand in for what was imported about the same
 * classes, and leave all else as it was.
 *
 * @param coverage of each class that the reviewer looked at
 * @param tags by {@link Statements subject}. {@code UNKNOWN} withdraws what was imported.
 */
public record Correction(
    List<Label.Boxed> boxes,
    Map<String, Coverage> coverage,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, Presence> tags) {
  private static final double SAME_BOX = 0.9;

  public Correction {
    boxes = List.copyOf(boxes);
    coverage = ImmutableSortedMap.copyOf(coverage);
    tags = ImmutableSortedMap.copyOf(tags);
  }

  /** One that says nothing about tags. */
  public Correction(List<Label.Boxed> boxes, Map<String, Coverage> coverage) {
    this(boxes, coverage, Map.of());
  }

  public Scene over(Scene imported) {
    List<Label> labels = new ArrayList<>(over(imported.labels()));
    tags.forEach(
        (subject, is) -> Statements.label(subject, is, Provenance.REVIEWER).ifPresent(labels::add));
    return new Scene(imported.frame(), labels, both(imported.coverage(), coverage));
  }

  /** Two reviews of one frame as one. This, the later, prevails. */
  public Correction over(Correction earlier) {
    return new Correction(
        over(earlier.boxes).stream().map(Label.Boxed.class::cast).toList(),
        both(earlier.coverage, coverage),
        both(earlier.tags, tags));
  }

  private List<Label> over(List<? extends Label> earlier) {
    return Stream.<Label>concat(earlier.stream().filter(it -> !replaces(it)), boxes.stream())
        .toList();
  }

  private static <T> Map<String, T> both(Map<String, T> earlier, Map<String, T> later) {
    Map<String, T> both = new HashMap<>(earlier);
    both.putAll(later);
    return both;
  }

  /** Some tools forget a class once its last box has been given another name. */
  private boolean replaces(Label label) {
    return label instanceof Label.Boxed(var name, var box, _)
        ? coverage.containsKey(name) || boxes.stream().anyMatch(it -> it.box().iou(box) > SAME_BOX)
        : tags.containsKey(Statements.subject(label));
  }
}

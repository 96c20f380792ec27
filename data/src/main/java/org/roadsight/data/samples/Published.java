package org.roadsight.data.samples;

import java.util.List;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;

/**
 * What a sample keeps of the benchmark's record from which it was read.
 *
 * @param id what the benchmark's prediction files call the question
 * @param pictures their paths as the record spells them
 * @param answer word for word; the first, where there are several
 * @param scale that of the boxes in the answer
 */
public record Published(
    Benchmark benchmark,
    String id,
    List<String> pictures,
    String answer,
    Coordinates scale,
    List<Span> boxes) {
  /** A box in the answer, from the start of its first number to the end of its last. */
  public record Span(int start, int end, Box box) {}

  public Published {
    pictures = List.copyOf(pictures);
    boxes = List.copyOf(boxes);
  }

  /** An answer without boxes. */
  public Published(Benchmark benchmark, String id, List<String> pictures, String answer) {
    this(benchmark, id, pictures, answer, Coordinates.UNIT, List.of());
  }

  /** Whether a model with these coordinates writes the very numbers that were published. */
  public boolean suits(Coordinates coordinates) {
    return coordinates.agreesWith(scale);
  }

  /** The answer, with only the numbers of its boxes put into these coordinates. */
  public String answer(Coordinates coordinates) {
    if (boxes.isEmpty() || suits(coordinates)) {
      return answer;
    }
    var text = new StringBuilder();
    int done = 0;
    for (Span span : boxes) {
      text.append(answer, done, span.start());
      text.append(String.join(", ", coordinates.numbers(span.box())));
      done = span.end();
    }
    return text.append(answer, done, answer.length()).toString();
  }
}

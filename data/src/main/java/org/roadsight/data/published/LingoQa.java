package org.roadsight.data.published;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.parquet.ParquetRows;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;

/** LingoQA: Parquet tables with a row for each answer to a question about five frames of a clip. */
public final class LingoQa {
  private static final Set<String> COLUMNS =
      Set.of("question_id", "segment_id", "images", "question", "answer");

  record Line(String id, List<String> pictures, String question, String answer) {}

  private LingoQa() {}

  /** A question's ID recurs among clips, so {@link Published#id} joins the two with a slash. */
  public static String id(String segmentId, String questionId) {
    return segmentId + "/" + questionId;
  }

  static Optional<Part> recognise(Path file, String path) {
    if (!path.endsWith(".parquet") || !ParquetRows.columns(file).containsAll(COLUMNS)) {
      return Optional.empty();
    }
    Side side = Sides.in(path);
    return Optional.of(
        new Part(
            Benchmark.LINGOQA,
            file,
            side,
            false,
            () -> items(ParquetRows.read(file).map(row -> line(file, row)), side)));
  }

  /**
   * Each training row is taught. Elsewhere, rows that ask the same are one question's references.
   */
  static Stream<Item> items(Stream<Line> rows, @Nullable Side side) {
    if (side == Side.TRAIN) {
      return rows.map(row -> item(List.of(row)));
    }
    try (rows) {
      return rows
          .collect(
              groupingBy(row -> List.of(row.id(), row.question()), LinkedHashMap::new, toList()))
          .values()
          .stream()
          .map(LingoQa::item);
    }
  }

  private static Line line(Path file, ParquetRows.Row row) {
    if (row.texts("images").isEmpty()) {
      throw new RoadsightException(
          "%s: the question %s names no picture. Mend it, or download the file again."
              .formatted(file, row.text("question_id")));
    }
    return new Line(
        id(row.text("segment_id"), row.text("question_id")),
        row.texts("images"),
        row.text("question"),
        row.text("answer"));
  }

  private static Item item(List<Line> rows) {
    Line first = rows.getFirst();
    var published = new Published(Benchmark.LINGOQA, first.id(), first.pictures(), first.answer());
    var answers = new Reference.Text(rows.stream().map(Line::answer).toList());
    return new Item(
        first.pictures().stream().map(Shot::inCameraFolder).toList(),
        _ ->
            List.of(
                Samples.of(
                    published,
                    Task.DRIVING_QA,
                    Sample.SCENE,
                    Sample.SCENE,
                    first.question(),
                    answers)));
  }
}

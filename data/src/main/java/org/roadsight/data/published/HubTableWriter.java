package org.roadsight.data.published;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.parquet.ParquetTable;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a Parquet table for Hugging Face {@code datasets}. A row holds its pictures and all the
 * questions about them, so a picture is not stored again for each of its questions.
 */
public final class HubTableWriter implements RowWriter {
  private static final String SCHEMA =
      """
      message row {
        optional binary id (STRING);
        optional binary source (STRING);
        optional binary camera (STRING);
        optional binary time (STRING);
        optional group images (LIST) { repeated group list { optional group element {
          optional binary bytes;
          optional binary path (STRING);
        } } }
        optional group image_names (LIST) { repeated group list {
          optional binary element (STRING);
        } }
        optional group questions (LIST) { repeated group list { optional group element {
          optional binary id (STRING);
          optional binary task (STRING);
          optional binary category (STRING);
          optional binary subject (STRING);
          optional binary question (STRING);
          optional binary answer (STRING);
          optional binary reference (STRING);
          optional binary origin (STRING);
          optional binary review (STRING);
        } } }
      }
      """;

  /** Has the library decode the column as pictures. */
  private static final Map<String, String> FEATURES =
      Map.of("huggingface", "{\"info\": {\"features\": {\"images\": [{\"_type\": \"Image\"}]}}}");

  private final ParquetTable table;

  public HubTableWriter(Path folder, Side side) throws IOException {
    table = new ParquetTable(folder.resolve(side.key() + ".parquet"), SCHEMA, FEATURES);
  }

  @Override
  public void add(Row row) throws IOException {
    List<Map<String, ?>> images = new ArrayList<>();
    for (Path picture : row.pictures()) {
      images.add(
          Map.of(
              "bytes", Files.readAllBytes(picture), "path", String.valueOf(picture.getFileName())));
    }
    DatasetFrame frame = row.frame();
    Map<String, Object> columns = new HashMap<>();
    columns.put("id", frame.id());
    columns.put("source", frame.source());
    columns.put("camera", frame.camera());
    if (frame.time() != null) {
      columns.put("time", frame.time());
    }
    columns.put("images", images);
    columns.put("image_names", frame.names());
    columns.put("questions", row.samples().stream().map(HubTableWriter::question).toList());
    table.add(columns);
  }

  @Override
  public void close() throws IOException {
    table.close();
  }

  private static Map<String, String> question(Sample sample) {
    Published published = sample.published();
    Coordinates scale = published == null ? Coordinates.THOUSANDTHS : published.scale();
    return Map.of(
        "id", published == null ? sample.id() : published.id(),
        "task", sample.task().key(),
        "category", sample.category(),
        "subject", sample.subject(),
        "question", sample.question(scale),
        "answer", sample.answer(scale),
        "reference", JsonMapper.shared().writeValueAsString(sample.reference()),
        "origin", Ascii.toLowerCase(sample.provenance().origin().name()),
        "review", Ascii.toLowerCase(sample.provenance().review().name()));
  }
}

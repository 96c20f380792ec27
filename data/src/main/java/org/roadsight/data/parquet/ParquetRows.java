package org.roadsight.data.parquet;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.roadsight.core.RoadsightException;

/** Reads a table, holding one row group in memory at a time. */
public final class ParquetRows {
  /** One row. */
  public static final class Row {
    private final Group group;

    private Row(Group group) {
      this.group = group;
    }

    /** The value in a column, which is empty if it is null. */
    public String text(String column) {
      return String.join("", texts(column));
    }

    /** All values in a column of lists, whichever of Parquet's ways of nesting them it uses. */
    public List<String> texts(String column) {
      List<String> texts = new ArrayList<>();
      collect(group, group.getType().getFieldIndex(column), texts);
      return texts;
    }

    private static void collect(Group group, int field, List<String> texts) {
      for (int index = 0; index < group.getFieldRepetitionCount(field); index++) {
        if (group.getType().getType(field).isPrimitive()) {
          texts.add(group.getValueToString(field, index));
        } else {
          collect(group.getGroup(field, index), 0, texts);
        }
      }
    }
  }

  private ParquetRows() {}

  public static List<String> columns(Path file) {
    try (ParquetFileReader reader = open(file)) {
      return reader.getFileMetaData().getSchema().getFields().stream().map(Type::getName).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The stream must be closed. */
  public static Stream<Row> read(Path file) {
    ParquetFileReader reader = open(file);
    return Streams.mapWithIndex(reader.getRowGroups().stream(), (_, index) -> (int) index)
        .flatMap(index -> rowGroup(file, reader, index))
        .onClose(() -> close(reader));
  }

  private static Stream<Row> rowGroup(Path file, ParquetFileReader reader, int index) {
    MessageType schema = reader.getFileMetaData().getSchema();
    PageReadStore pages = checked(file, () -> reader.readRowGroup(index));
    RecordReader<Group> records =
        checked(
            file,
            () ->
                new ColumnIOFactory()
                    .getColumnIO(schema)
                    .getRecordReader(pages, new GroupRecordConverter(schema)));
    return LongStream.range(0, pages.getRowCount())
        .mapToObj(_ -> new Row(checked(file, records::read)));
  }

  private static ParquetFileReader open(Path file) {
    var options = ParquetReadOptions.builder(new PlainParquetConfiguration()).build();
    return checked(file, () -> ParquetFileReader.open(new LocalInputFile(file), options));
  }

  private interface Step<T> {
    T take() throws IOException;
  }

  /** The library tells of a damaged file by exceptions of any kind. */
  private static <T> T checked(Path file, Step<T> step) {
    try {
      return step.take();
    } catch (IOException | RuntimeException e) {
      throw new RoadsightException(
          file
              + " is not a whole Parquet file, or is compressed with neither Snappy nor Zstandard. Download it again.",
          e);
    }
  }

  private static void close(ParquetFileReader reader) {
    try {
      reader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

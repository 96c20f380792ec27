package org.roadsight.data.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes a table with Snappy, holding one row group in memory at a time. */
public final class ParquetTable implements Closeable {
  private static final long ROW_GROUP_BYTES = 64L << 20;

  private final MessageType schema;
  private final ParquetWriter<Group> writer;

  /**
   * Begins a new file.
   *
   * @param schema in Parquet's own notation, with lists as {@code list} of {@code element}
   */
  public ParquetTable(Path file, String schema, Map<String, String> metadata) throws IOException {
    this.schema = MessageTypeParser.parseMessageType(schema);
    this.writer =
        ExampleParquetWriter.builder(new LocalOutputFile(file))
            .withConf(new PlainParquetConfiguration())
            .withType(this.schema)
            .withExtraMetaData(metadata)
            .withCompressionCodec(CompressionCodecName.SNAPPY)
            .withRowGroupSize(ROW_GROUP_BYTES)
            .withMinRowCountForPageSizeCheck(1)
            .build();
  }

  /** Takes values by column: strings, bytes, and lists and maps of them. One left out is null. */
  public void add(Map<String, ?> row) throws IOException {
    Group group = new SimpleGroup(schema);
    fill(group, row);
    writer.write(group);
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }

  private static void fill(Group group, Map<?, ?> fields) {
    fields.forEach((name, value) -> put(group, name.toString(), value));
  }

  private static void put(Group group, String name, Object value) {
    switch (value) {
      case Map<?, ?> fields -> fill(group.addGroup(name), fields);
      case List<?> elements -> {
        Group list = group.addGroup(name);
        elements.forEach(element -> put(list.addGroup("list"), "element", element));
      }
      case byte[] bytes -> group.add(name, Binary.fromConstantByteArray(bytes));
      default -> group.add(name, value.toString());
    }
  }
}

package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.roadsight.data.samples.Sample;
import tools.jackson.databind.json.JsonMapper;

/** Records as they are stored: JSON, gzipped where there is much of it. */
final class StoredJson {
  /** SQL for a list that is bound as JSON, which may be longer than a list of parameters. */
  static final String AMONG = " IN (SELECT value FROM json_each(?))";

  private static final JsonMapper MAPPER =
      JsonMapper.builder().addMixIn(Sample.class, AsArray.class).build();

  /** There are millions of samples, and their keys would be a third of the text. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private interface AsArray {}

  /** At the usual level, compressing would take longer than making the questions. */
  private static final class QuickZip extends GZIPOutputStream {
    QuickZip(OutputStream out) throws IOException {
      super(out, 1 << 13);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }

  private StoredJson() {}

  static String write(Object value) {
    return MAPPER.writeValueAsString(value);
  }

  static <T> T read(String json, Class<T> type) {
    return MAPPER.readValue(json, type);
  }

  static byte[] bytes(Object value) {
    return MAPPER.writeValueAsBytes(value);
  }

  static byte[] pack(String json) {
    return pack(json.getBytes(UTF_8));
  }

  static byte[] pack(byte[] json) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new QuickZip(bytes)) {
      zip.write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static <T> T unpack(byte[] packed, Class<T> type) {
    try (var zip = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return MAPPER.readValue(zip, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

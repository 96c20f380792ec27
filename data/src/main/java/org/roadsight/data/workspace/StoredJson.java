package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.json.JsonMapper;

/** Records as they are stored: JSON, gzipped where there is much of it. */
final class StoredJson {
  private static final JsonMapper MAPPER = JsonMapper.shared();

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
    try (var zip = new GZIPOutputStream(bytes)) {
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

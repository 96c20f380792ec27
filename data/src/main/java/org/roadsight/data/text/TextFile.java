package org.roadsight.data.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/** The content of a UTF-8 file, with the name that messages call it by. */
public record TextFile(String name, String text) {
  public static final int MAX_MEGABYTES = 16;

  public static TextFile read(Path file) {
    return read(file, MAX_MEGABYTES);
  }

  public static TextFile read(Path file, int mostMegabytes) {
    try {
      if (Files.size(file) > (long) mostMegabytes << 20) {
        throw new RoadsightException(
            "%s is over the limit of %d MB for a text file. Check that it is the right file."
                .formatted(file, mostMegabytes));
      }
      return new TextFile(file.toString(), Files.readString(file).replace("\uFEFF", ""));
    } catch (CharacterCodingException e) {
      throw new RoadsightException(file + " is not UTF-8 text. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new RoadsightException(
          file + " cannot be read. Check that it exists and that you may read it.", e);
    }
  }

  /** A resource under {@code org/roadsight/defaults/}, in any module. */
  public static TextFile builtIn(String name) {
    try {
      var resource = Resources.getResource("org/roadsight/defaults/" + name);
      return new TextFile(name, Resources.toString(resource, UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Binds the text to a record, with keys in snake_case. An unknown key is an error, and so is a
   * missing one unless its component is nullable or primitive.
   */
  public <T> T yaml(Class<T> type) {
    return Yaml.read(this, type);
  }

  /** An error in a line, counted from 1. */
  public RoadsightException error(int line, String problem) {
    return new RoadsightException("%s, line %d: %s".formatted(name, line, problem));
  }
}

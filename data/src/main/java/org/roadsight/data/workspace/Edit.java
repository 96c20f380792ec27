package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.time.Instant;
import java.util.Optional;

/**
 * One change that a person made in the console.
 *
 * @param subject the ID of a frame or of a camera
 * @param before as stored; empty if there was nothing
 */
public record Edit(
    long id,
    Kind kind,
    String subject,
    String author,
    Instant time,
    String before,
    String after,
    boolean isUndo) {

  public enum Kind {
    /** Its states are corrections. */
    LABELS,
    /** Its states are cameras. */
    CAMERA,
    /** It leaves an array of boxes, and cannot be undone. */
    MASK
  }

  public <T> Optional<T> before(Class<T> type) {
    return read(before, type);
  }

  public <T> Optional<T> after(Class<T> type) {
    return read(after, type);
  }

  /** The revision in which it left its subject. It can be undone while that is the present one. */
  public String revision() {
    return revision(after);
  }

  static String revision(String state) {
    return Hashing.farmHashFingerprint64().hashString(state, UTF_8).toString();
  }

  private static <T> Optional<T> read(String state, Class<T> type) {
    return state.isEmpty() ? Optional.empty() : Optional.of(StoredJson.read(state, type));
  }
}

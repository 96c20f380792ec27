package org.roadsight.data.workspace;

import java.util.List;
import org.jdbi.v3.core.Handle;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Camera;

/** Reads and writes the subject of an edit as one text. */
final class EditStates {
  private EditStates() {}

  static String read(Handle handle, Edit.Kind kind, String subject) {
    return switch (kind) {
      case LABELS ->
          handle
              .select("SELECT body FROM correction WHERE frame = ?", subject)
              .mapTo(String.class)
              .findOne()
              .orElse("");
      case CAMERA ->
          StoredJson.write(
              handle
                  .select("SELECT * FROM camera WHERE id = ?", subject)
                  .map((row, _) -> CameraStore.camera(row))
                  .findOne()
                  .orElse(Camera.of(subject)));
      case MASK ->
          throw new RoadsightException("A mask cannot be undone: the pixels under it are gone.");
    };
  }

  static void write(Handle handle, Edit.Kind kind, String subject, String state) {
    if (kind == Edit.Kind.CAMERA) {
      CameraStore.put(handle, List.of(StoredJson.read(state, Camera.class)));
    } else if (state.isEmpty()) {
      handle.execute("DELETE FROM correction WHERE frame = ?", subject);
    } else {
      handle.execute("INSERT OR REPLACE INTO correction VALUES (?, ?)", subject, state);
    }
  }
}

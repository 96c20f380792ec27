package org.roadsight.app.console.frames;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;

/** A line of the partial frames/history. {@code undo} names its button, and is null for none. */
record Change(
    long id, String author, String time, String what, boolean masks, @Nullable String undo) {
  /** The newest first. Those that left the subject in its present revision can be undone. */
  static List<Change> of(List<Edit> edits, String revision) {
    return edits.stream()
        .sorted(Comparator.comparingLong(Edit::id).reversed())
        .map(
            edit ->
                new Change(
                    edit.id(),
                    edit.author(),
                    Phrases.moment(edit.time()),
                    edit.isUndo() ? "Undid a change" : what(edit),
                    undoingMasks(edit),
                    !edit.revision().equals(revision) || edit.before().equals(edit.after())
                        ? null
                        : edit.isUndo() ? "Redo" : "Undo"))
        .toList();
  }

  private static boolean undoingMasks(Edit edit) {
    return edit.kind() == Edit.Kind.CAMERA
        && !edit.after(Camera.class)
            .orElseThrow()
            .zones()
            .containsAll(edit.before(Camera.class).orElseThrow().zones(Zone.Kind.MASK));
  }

  private static String what(Edit edit) {
    return switch (edit.kind()) {
      case LABELS ->
          "Reviewed, with " + boxes(edit.after(Correction.class).orElseThrow().boxes().size());
      case MASK -> "Masked " + boxes(edit.after(Box[].class).orElseThrow().length) + " for good";
      case CAMERA ->
          differences(
              edit.before(Camera.class).orElseThrow(), edit.after(Camera.class).orElseThrow());
    };
  }

  private static String boxes(int count) {
    return count + (count == 1 ? " box" : " boxes");
  }

  private static String differences(Camera before, Camera after) {
    var changed = new StringJoiner(", ", "Changed ", "").setEmptyValue("Changed nothing");
    BiConsumer<String, Function<Camera, @Nullable Object>> compare =
        (word, part) -> {
          if (!Objects.equals(part.apply(before), part.apply(after))) {
            changed.add(word);
          }
        };
    compare.accept("name", Camera::name);
    compare.accept("place", it -> it.latitude() + " " + it.longitude());
    compare.accept("road type", Camera::roadType);
    compare.accept("directions", Camera::directions);
    compare.accept("zones", Camera::zones);
    return changed.toString();
  }
}

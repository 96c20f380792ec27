package org.roadsight.data.workspace;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.workspace.Edit.Kind;

/**
 * Changes by people, each stored in one transaction with who made it and when. A change names the
 * revision that its author saw, and is a {@link Conflict} if that is no longer the present one.
 */
public final class EditStore {
  private final Jdbi jdbi;

  EditStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public static String revision(Camera camera) {
    return Edit.revision(StoredJson.write(camera));
  }

  /** Replaces the frame's correction. */
  public Edit correct(String frameId, String revision, Correction correction, String author) {
    return change(Kind.LABELS, frameId, revision, StoredJson.write(correction), author, null);
  }

  /** Replaces what is known of the camera. The edit is {@link #unapplied} at first. */
  public Edit describe(Camera camera, String revision, String author) {
    return change(Kind.CAMERA, camera.id(), revision, StoredJson.write(camera), author, null);
  }

  /** Notes what is to be masked. The edit is {@link #unapplied} at first. */
  public Edit mask(String frameId, List<Box> parts, String author) {
    return jdbi.inTransaction(
        handle -> log(handle, Kind.MASK, frameId, "", StoredJson.write(parts), author, null));
  }

  /** Puts back what the edit replaced, as another edit. */
  public Edit undo(Edit edit, String author) {
    return change(edit.kind(), edit.subject(), edit.revision(), edit.before(), author, edit.id());
  }

  public Edit get(long id) {
    return select("id = ?", id).stream()
        .findFirst()
        .orElseThrow(() -> new RoadsightException("There is no such change. Load the page again."));
  }

  /** The newest first. */
  public List<Edit> history(Kind kind, String subject) {
    return select("kind = ? AND subject = ? ORDER BY id DESC", kind.name(), subject);
  }

  /** The edits that have yet to reach the stored frames, the oldest first. */
  public List<Edit> unapplied() {
    return select("id IN (SELECT edit FROM edit_unapplied) ORDER BY id");
  }

  public void markApplied(Edit edit) {
    jdbi.useHandle(
        handle -> handle.execute("DELETE FROM edit_unapplied WHERE edit = ?", edit.id()));
  }

  private Edit change(
      Kind kind,
      String subject,
      String revision,
      String after,
      String author,
      @Nullable Long undoes) {
    return jdbi.inTransaction(
        handle -> {
          String before = EditStates.read(handle, kind, subject);
          if (!Edit.revision(before).equals(revision)) {
            throw conflict(handle, kind, subject, before);
          }
          EditStates.write(handle, kind, subject, after);
          return log(handle, kind, subject, before, after, author, undoes);
        });
  }

  private static Conflict conflict(Handle handle, Kind kind, String subject, String present) {
    String who =
        select(handle, "kind = ? AND subject = ? ORDER BY id DESC LIMIT 1", kind.name(), subject)
            .stream()
            .filter(last -> last.after().equals(present))
            .map(Edit::author)
            .findFirst()
            .orElse("An import on the command line");
    return new Conflict(
        "%s changed this %s in the meantime, so your change was not stored."
            .formatted(who, kind == Kind.CAMERA ? "camera" : "frame"));
  }

  private static Edit log(
      Handle handle,
      Kind kind,
      String subject,
      String before,
      String after,
      String author,
      @Nullable Long undoes) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    long id =
        handle
            .select(
                "INSERT INTO edit VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                kind.name(),
                subject,
                author,
                now.toString(),
                before,
                after)
            .bind(6, undoes)
            .mapTo(long.class)
            .one();
    if (kind != Kind.LABELS) {
      handle.execute("INSERT INTO edit_unapplied VALUES (?)", id);
    }
    return new Edit(id, kind, subject, author, now, before, after, undoes != null);
  }

  private List<Edit> select(String condition, Object... arguments) {
    return jdbi.withHandle(handle -> select(handle, condition, arguments));
  }

  private static List<Edit> select(Handle handle, String condition, Object... arguments) {
    return handle
        .select("SELECT * FROM edit WHERE " + condition, arguments)
        .map(
            (row, _) ->
                new Edit(
                    row.getLong("id"),
                    Kind.valueOf(row.getString("kind")),
                    row.getString("subject"),
                    row.getString("author"),
                    Instant.parse(row.getString("time")),
                    row.getString("before"),
                    row.getString("after"),
                    row.getObject("undoes") != null))
        .list();
  }
}

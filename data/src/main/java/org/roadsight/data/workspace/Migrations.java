package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.roadsight.core.RoadsightException;

/** Brings a database up to date with the scripts that it has not run yet: all of them or none. */
record Migrations(List<URL> scripts) {
  /** 001.sql, 002.sql and so on in this package. */
  static final Migrations ALL =
      new Migrations(
          IntStream.iterate(1, number -> number + 1)
              .mapToObj(
                  n -> Migrations.class.getResource(String.format(Locale.ROOT, "%03d.sql", n)))
              .takeWhile(Objects::nonNull)
              .toList());

  void apply(Handle handle, Path workspace) throws IOException {
    int found = version(handle);
    if (found > scripts.size()) {
      throw new RoadsightException(
          ("%s was written by a newer roadsight (format %d; this one reads up to %d). "
                  + "Update roadsight, or choose another workspace with -w.")
              .formatted(workspace, found, scripts.size()));
    }
    if (found == scripts.size()) {
      return;
    }
    handle.useTransaction(
        locked -> {
          // Asked again, since another process may have got here first.
          for (URL script : scripts.subList(version(locked), scripts.size())) {
            locked.createScript(Resources.toString(script, UTF_8)).execute();
          }
          locked.execute("PRAGMA user_version = " + scripts.size());
        });
  }

  private static int version(Handle handle) {
    return handle.select("PRAGMA user_version").mapTo(int.class).one();
  }
}

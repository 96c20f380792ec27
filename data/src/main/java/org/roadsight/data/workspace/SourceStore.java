package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The paths that were imported, and the files in them that could not be. */
public final class SourceStore {
  private final Jdbi jdbi;
  private final Path workspace;

  SourceStore(Jdbi jdbi, Path workspace) {
    this.jdbi = jdbi;
    this.workspace = workspace;
  }

  /** The name of the source at this path. A new one is named after it, with a number if taken. */
  public String register(Path path) {
    String wanted = Objects.toString(real(path).getFileName(), "root");
    return jdbi.inTransaction(
        handle -> named(handle, path).orElseGet(() -> add(handle, wanted, key(path))));
  }

  /** As {@link #register}, for a source whose frames belong to a published benchmark. */
  public String registerBenchmark(Path path) {
    String name = register(path);
    jdbi.useHandle(
        handle -> handle.execute("UPDATE source SET benchmark = 1 WHERE name = ?", name));
    return name;
  }

  /** The name of the source that was imported from this path, which need no longer exist. */
  public Optional<String> named(Path path) {
    return jdbi.withHandle(handle -> named(handle, path));
  }

  public List<String> names() {
    return jdbi.withHandle(
        handle ->
            handle.select("SELECT name FROM source ORDER BY name").mapTo(String.class).list());
  }

  /** Records whether the source's pictures are drawn or rendered, and not filmed. */
  public void setDrawn(String source, boolean drawn) {
    jdbi.useHandle(
        handle -> handle.execute("UPDATE source SET drawn = ? WHERE name = ?", drawn, source));
  }

  /** The names of the sources that are drawn. */
  public Set<String> drawn() {
    return jdbi.withHandle(
        handle -> handle.select("SELECT name FROM source WHERE drawn").mapTo(String.class).set());
  }

  public List<SetAside> setAside() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT source, file, reason FROM set_aside ORDER BY source, file")
                .map((row, _) -> new SetAside(row.getString(1), row.getString(2), row.getString(3)))
                .list());
  }

  /** Replaces the source's list, so that a file that was mended or removed leaves it. */
  public void replaceSetAside(String source, List<SetAside> files) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE FROM set_aside WHERE source = ?", source);
          PreparedBatch batch = handle.prepareBatch("INSERT INTO set_aside VALUES (?, ?, ?)");
          files.forEach(file -> batch.add(source, file.file(), file.reason()));
          batch.execute();
        });
  }

  /** The stamps of the source's videos that were read to their end, by file. */
  public Map<String, String> finishedVideos(String source) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT file, stamp FROM video WHERE source = ?", source)
                .map((row, _) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** Forgets that a video was read, and what of it was set aside. */
  public void reopenVideo(String source, String file) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE FROM video WHERE source = ? AND file = ?", source, file);
          handle.execute(
              "DELETE FROM set_aside WHERE source = ? AND (file = ? OR file BETWEEN ? AND ?)",
              source,
              file,
              file + "#0",
              file + "#:");
        });
  }

  /** Records that a video was read, with the reasons for what was set aside, by frame. */
  public void finishVideo(String source, String file, String stamp, Map<String, String> setAside) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("INSERT OR REPLACE INTO video VALUES (?, ?, ?)", source, file, stamp);
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR REPLACE INTO set_aside VALUES (?, ?, ?)");
          setAside.forEach((frame, reason) -> batch.add(source, frame, reason));
          batch.execute();
        });
  }

  private Optional<String> named(Handle handle, Path path) {
    return handle
        .select("SELECT name FROM source WHERE path = ?", key(path))
        .mapTo(String.class)
        .findOne();
  }

  private String key(Path path) {
    Path real = real(path);
    Path home = real(workspace);
    return (real.startsWith(home) ? home.relativize(real) : real).toString();
  }

  private static String add(Handle handle, String wanted, String path) {
    String name = wanted;
    int number = 1;
    while (handle.execute("INSERT OR IGNORE INTO source (name, path) VALUES (?, ?)", name, path)
        == 0) {
      name = wanted + "-" + ++number;
    }
    return name;
  }

  private static Path real(Path path) {
    try {
      return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package org.roadsight.data.workspace;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.scene.Side;

/** Frozen datasets. Samples are read frame by frame, so a dataset need not fit in memory. */
public final class DatasetStore {
  private static final int FRAMES_PER_READ = 200;

  private final Jdbi jdbi;

  DatasetStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public DatasetDraft draft(String name) {
    return new DatasetDraft(jdbi, name);
  }

  /** By name. */
  public List<Dataset> all() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT * FROM dataset WHERE hash IS NOT NULL ORDER BY name")
                .map((row, _) -> dataset(row))
                .list());
  }

  public Dataset get(String name) {
    List<Dataset> all = all();
    String wayOut =
        all.isEmpty()
            ? "Make one with \"roadsight generate\"."
            : all.stream()
                .map(Dataset::name)
                .collect(joining(", ", "Name one of these with --dataset: ", "."));
    return all.stream()
        .filter(dataset -> dataset.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new RoadsightException("There is no dataset \"%s\". %s".formatted(name, wayOut)));
  }

  /** The frames of a side, ordered so that any first N are spread over cameras and time. */
  public List<DatasetFrame> frames(Dataset dataset, Side side) {
    String query =
        "SELECT frame, pixel_hash, names, source, camera, time FROM dataset_frame"
            + " WHERE dataset = ? AND side = ?";
    return DatasetFrame.spread(
        jdbi.withHandle(
            handle ->
                handle
                    .select(query, id(handle, dataset), side.name())
                    .map((row, _) -> frame(row, side))
                    .list()));
  }

  /** The training side, without the rows that show a test picture of any published benchmark. */
  public List<DatasetFrame> teachable(Dataset dataset) {
    Set<String> tested = benchmarkTestPictures();
    return frames(dataset, Side.TRAIN).stream()
        .filter(frame -> Collections.disjoint(tested, frame.pixelHashes()))
        .toList();
  }

  /** The pixel hashes of the test sides of all published benchmarks. */
  public Set<String> benchmarkTestPictures() {
    return DatasetFrame.pictures(
        all().stream()
            .filter(it -> it.benchmark().isPresent())
            .flatMap(it -> frames(it, Side.TEST).stream())
            .toList());
  }

  /** All samples of one frame, captions included. There is at least one. */
  public List<Sample> samples(Dataset dataset, DatasetFrame frame) {
    return samples(dataset, List.of(frame)).findFirst().orElseThrow();
  }

  /** The samples of each frame in turn, read a few frames ahead. */
  public Stream<List<Sample>> samples(Dataset dataset, List<DatasetFrame> frames) {
    return Lists.partition(frames, FRAMES_PER_READ).stream()
        .flatMap(some -> jdbi.withHandle(handle -> packed(handle, dataset, some)).stream())
        .map(packed -> List.of(StoredJson.unpack(packed, Sample[].class)));
  }

  private static List<byte[]> packed(Handle handle, Dataset dataset, List<DatasetFrame> frames) {
    long id = id(handle, dataset);
    String query = "SELECT samples FROM dataset_frame WHERE dataset = ? AND frame = ?";
    return frames.stream()
        .map(frame -> handle.select(query, id, frame.id()).mapTo(byte[].class).one())
        .toList();
  }

  /** Found by content, so generating the same dataset again does not disturb a reader. */
  private static long id(Handle handle, Dataset dataset) {
    return handle
        .select("SELECT id FROM dataset WHERE hash = ?", dataset.hash())
        .mapTo(long.class)
        .findFirst()
        .orElseThrow(
            () ->
                new RoadsightException(
                    "The dataset \"%s\" was replaced while in use. Run the command again."
                        .formatted(dataset.name())));
  }

  private static Dataset dataset(ResultSet row) throws SQLException {
    return new Dataset(
        row.getString("name"),
        row.getString("hash"),
        row.getString("revision"),
        StoredJson.read(row.getString("summary"), Summary.class));
  }

  private static DatasetFrame frame(ResultSet row, Side side) throws SQLException {
    String time = row.getString("time");
    return new DatasetFrame(
        row.getString("frame"),
        Splitter.on('+').splitToList(row.getString("pixel_hash")),
        List.of(StoredJson.read(row.getString("names"), String[].class)),
        row.getString("source").intern(),
        row.getString("camera").intern(),
        time == null ? null : LocalDateTime.parse(time),
        side);
  }
}

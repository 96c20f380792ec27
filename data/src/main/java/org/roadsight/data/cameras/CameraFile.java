package org.roadsight.data.cameras;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveAddress;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.Table.Column;
import org.roadsight.data.text.Table.Row;
import org.roadsight.data.text.TextFile;

/**
 * A CSV file with a row for each camera. It sets the facts that it has columns for and leaves the
 * others, so that coordinates and directions can come from different files.
 */
public final class CameraFile {
  private static final String[] ID = {"camera_id", "cam_id", "id", "camera"};
  private static final Splitter LIST = Splitter.onPattern("[|;\\n]").trimResults();
  private static final Duration FOR_PICTURES = Duration.ofMinutes(1);
  private static final Duration FOR_VIDEO = Duration.ofSeconds(5);
  private static final Pattern INTERVAL =
      Pattern.compile("(?i)(\\d+(?:[.,]\\d+)?) ?(?:(m|min|minutes?)|s|sec|seconds?)?");
  private static final Set<String> NOTHING = Set.of("", "-", "n/a", "na", "nan", "none", "null");
  private static final Set<String> HIGHWAYS =
      Set.of("highway", "motorway", "expressway", "freeway");
  private static final Set<String> OTHERS =
      Set.of(
          "other",
          "no-highway",
          "urban",
          "rural",
          "street",
          "arterial",
          "local",
          "junction",
          "intersection");

  private final Table table;
  private final Column id;
  private final Optional<Column> name;
  private final Optional<Column> latitude;
  private final Optional<Column> longitude;
  private final Optional<Column> roadType;
  private final Optional<Column> source;
  private final Optional<Column> every;
  private final Optional<Column> question;
  private final Optional<Column> zones;
  private final List<Column> directions;

  private CameraFile(Table table) {
    this.table = table;
    id = table.required(ID);
    name = table.column("name", "camera_name");
    latitude = table.column("latitude", "lat");
    longitude = table.column("longitude", "lon", "lng", "long");
    roadType = table.column("road_type");
    source = table.column("source", "url");
    every = table.column("every", "interval", "poll_interval", "poll");
    question = table.column("question");
    zones = table.column("zones", "zone");
    directions =
        table.columns().stream()
            .filter(it -> it.matches("(?i)directions?[-_ ]?\\d*"))
            .map(table::required)
            .toList();
  }

  public static CameraFile read(TextFile file) {
    return new CameraFile(Table.read(file, List.of("id", "camera_id", "cam_id", "camera")));
  }

  /** As {@link #read}, for a file that may be of another kind. */
  public static Optional<CameraFile> find(TextFile file) {
    return Table.find(file, List.of(ID)).map(CameraFile::new).filter(it -> it.used().size() > 1);
  }

  /** The columns that mean nothing to roadsight, and may be mistyped. */
  public List<String> unusedColumns() {
    List<String> unused = new ArrayList<>(table.columns());
    unused.removeAll(used());
    unused.removeIf(String::isEmpty);
    return unused;
  }

  public List<Camera> cameras() {
    return over(Camera::of);
  }

  /** Its cameras, each laid over what {@code earlier} gives for the ID as the file spells it. */
  public List<Camera> over(Function<String, Camera> earlier) {
    return rows(earlier, (_, camera) -> camera);
  }

  /** As {@link #over}, with what is needed to watch them. */
  public List<LiveCamera> live(Function<String, Camera> earlier) {
    return rows(earlier, this::live);
  }

  private <T> List<T> rows(Function<String, Camera> earlier, BiFunction<Row, Camera, T> reading) {
    Map<String, T> cameras = new LinkedHashMap<>();
    Map<String, Integer> lines = new HashMap<>();
    for (Row row : table.rows()) {
      refuseStrayAddress(row);
      if (row.text(id).isEmpty()) {
        throw row.error("the camera has no %s. Give it one.".formatted(id.name()));
      }
      // pandas saves whole numbers as 1001.0.
      Camera camera = camera(row, earlier.apply(row.text(id).replaceFirst("^(\\d+)\\.0$", "$1")));
      T read = reading.apply(row, camera);
      T twin = cameras.putIfAbsent(camera.id(), read);
      lines.putIfAbsent(camera.id(), row.line());
      if (twin != null && !twin.equals(read)) {
        throw row.error(
            "camera %s is also in line %d, with other facts. Keep one of the rows."
                .formatted(camera.id(), lines.get(camera.id())));
      }
    }
    return List.copyOf(cameras.values());
  }

  private List<String> used() {
    return Stream.concat(
            Stream.of(
                    Optional.of(id),
                    name,
                    latitude,
                    longitude,
                    roadType,
                    source,
                    every,
                    question,
                    zones)
                .flatMap(Optional::stream),
            directions.stream())
        .map(Column::name)
        .toList();
  }

  /** In any other column it would be printed, with its password. */
  private void refuseStrayAddress(Row row) {
    if (cell(row, source).filter(it -> it.matches("\\w+://[^/@]*:[^/@]*")).isPresent()
        && used().stream().anyMatch(it -> row.text(table.required(it)).matches(".*@\\S+"))) {
      throw row.error("the source seems cut at a separator in its password. Put it in quotes.");
    }
    for (String name : used()) {
      Column column = table.required(name);
      if (!source.equals(Optional.of(column)) && row.text(column).contains("://")) {
        throw row.error("%s holds an address. Put it in the column source.".formatted(name));
      }
    }
  }

  private Camera camera(Row row, Camera earlier) {
    List<Zone> newZones = zones.map(column -> zones(row, column)).orElse(earlier.zones());
    Set<String> named =
        new LinkedHashSet<>(directions.isEmpty() ? earlier.directions() : List.of());
    directions.forEach(column -> LIST.split(text(row, column)).forEach(named::add));
    newZones.forEach(zone -> named.add(zone.name()));
    named.remove("");
    return new Camera(
        earlier.id(),
        name.isEmpty() ? earlier.name() : Strings.emptyToNull(text(row, name.get())),
        latitude.isEmpty() ? earlier.latitude() : degrees(row, latitude.get(), 90),
        longitude.isEmpty() ? earlier.longitude() : degrees(row, longitude.get(), 180),
        roadType.isEmpty() ? earlier.roadType() : roadType(row, roadType.get()),
        List.copyOf(named),
        newZones);
  }

  private static List<Zone> zones(Row row, Column column) {
    try {
      return ZoneText.parse(text(row, column));
    } catch (IllegalArgumentException e) {
      throw row.error(String.valueOf(e.getMessage()));
    }
  }

  private static @Nullable Double degrees(Row row, Column column, int most) {
    OptionalDouble degrees =
        text(row, column).isEmpty() ? OptionalDouble.empty() : row.number(column);
    if (Math.abs(degrees.orElse(0)) > most) {
      throw row.error("%s must be in degrees, from -%d to %2$d.".formatted(column.name(), most));
    }
    return degrees.isPresent() ? degrees.getAsDouble() : null;
  }

  private static @Nullable RoadType roadType(Row row, Column column) {
    String word = text(row, column).toLowerCase(Locale.ROOT);
    if (!word.isEmpty() && !HIGHWAYS.contains(word) && !OTHERS.contains(word)) {
      throw row.error("the road type is \"%s\". Write highway or other.".formatted(word));
    }
    return word.isEmpty() ? null : HIGHWAYS.contains(word) ? RoadType.HIGHWAY : RoadType.OTHER;
  }

  private LiveCamera live(Row row, Camera camera) {
    Optional<LiveAddress> address = cell(row, source).map(LiveAddress::new);
    Duration usual = address.filter(LiveAddress::isVideo).isPresent() ? FOR_VIDEO : FOR_PICTURES;
    return new LiveCamera(
        camera,
        address.orElse(null),
        cell(row, every).map(text -> interval(row, text)).orElse(usual),
        cell(row, question).orElse(null));
  }

  private static Duration interval(Row row, String text) {
    Matcher parts = INTERVAL.matcher(text);
    double seconds =
        parts.matches()
            ? Double.parseDouble(parts.group(1).replace(',', '.'))
                * (parts.group(2) == null ? 1 : 60)
            : 0;
    if (seconds < 0.1 || seconds > 3600) {
      throw row.error("every is \"%s\". Write a time from 0.1s to 60m, as in 30s.".formatted(text));
    }
    return Duration.ofMillis(Math.round(1000 * seconds));
  }

  private static Optional<String> cell(Row row, Optional<Column> column) {
    return column.map(it -> text(row, it)).filter(it -> !it.isEmpty());
  }

  private static String text(Row row, Column column) {
    String text = row.text(column);
    return NOTHING.contains(text.toLowerCase(Locale.ROOT)) ? "" : text;
  }
}

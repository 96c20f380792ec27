package org.roadsight.data.samples;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/**
 * The frames that show each class, crossed with road type, weather and time period (MITS Table 2).
 * A frame counts in every row that it shows, and under every weather that it has.
 *
 * @param columns the conditions that any frame has
 * @param rows all frames, and then the classes that occur, in the order of the taxonomy
 */
public record FrameTable(List<Column> columns, List<Row> rows) {
  /** That of a dataset which was not made from labels. */
  public static final FrameTable EMPTY = new FrameTable(List.of(), List.of());

  /** As many as an interval needs. */
  public static final int FEWEST_TEST_CAMERAS = 5;

  /** The column for frames whose labels do not say. */
  public static final String UNKNOWN = "unknown";

  private static final String ALL = "all frames";
  private static final String ROAD = "road type";
  private static final String WEATHER = "weather";
  private static final String PERIOD = "time period";

  public record Column(String group, String name) {}

  /** The cells are the frames in each column. */
  public record Row(
      String name, boolean subcategory, int frames, int testCameras, List<Integer> cells) {}

  public List<Row> classes() {
    return rows.stream().skip(1).toList();
  }

  /** The classes that too few test cameras show for a score with an interval. */
  public List<Row> tooRareToTest() {
    return classes().stream().filter(row -> row.testCameras() < FEWEST_TEST_CAMERAS).toList();
  }

  /** Counts scenes as they pass. */
  public static final class Builder {
    private final List<SceneClass> classes;
    private final Optional<SceneClass> weather;
    private final List<SceneClass> weathers;
    private final Multiset<String> frames = HashMultiset.create();
    private final Map<String, Multiset<Column>> cells = new HashMap<>();
    private final SetMultimap<String, String> testCameras = HashMultimap.create();

    public Builder(Taxonomy taxonomy) {
      classes = taxonomy.classes();
      weather = taxonomy.find(WEATHER);
      weathers = weather.map(taxonomy::subcategories).orElse(List.of());
    }

    public void add(Scene scene, Side side) {
      List<Column> conditions = new ArrayList<>();
      conditions.add(new Column(ROAD, scene.roadType().map(Builder::key).orElse(UNKNOWN)));
      conditions.add(new Column(PERIOD, scene.timePeriod().map(Builder::key).orElse(UNKNOWN)));
      weatherOf(scene).forEach(name -> conditions.add(new Column(WEATHER, name)));
      for (String row : Stream.concat(Stream.of(ALL), shown(classes, scene)).toList()) {
        frames.add(row);
        cells(row).addAll(conditions);
        if (side == Side.TEST) {
          testCameras.put(row, scene.frame().cluster());
        }
      }
    }

    public FrameTable build() {
      List<Column> columns =
          Stream.of(
                  columns(ROAD, Stream.of(RoadType.values()).map(Builder::key)),
                  columns(
                      WEATHER,
                      Stream.concat(weathers.stream().map(SceneClass::name), Stream.of("normal"))),
                  columns(PERIOD, Stream.of(TimePeriod.values()).map(Builder::key)))
              .flatMap(List::stream)
              .toList();
      List<Row> rows = new ArrayList<>(List.of(row(ALL, false, columns)));
      classes.forEach(of -> rows.add(row(of.name(), !of.isCategory(), columns)));
      return new FrameTable(columns, rows.stream().filter(row -> row.frames() > 0).toList());
    }

    private List<String> weatherOf(Scene scene) {
      List<String> kinds = shown(weathers, scene).toList();
      boolean normal = weather.filter(it -> scene.presence(it) == Presence.NO).isPresent();
      return kinds.isEmpty() ? List.of(normal ? "normal" : UNKNOWN) : kinds;
    }

    private List<Column> columns(String group, Stream<String> names) {
      return Stream.concat(names, Stream.of(UNKNOWN))
          .map(name -> new Column(group, name))
          .filter(cells(ALL)::contains)
          .toList();
    }

    private Row row(String name, boolean subcategory, List<Column> columns) {
      return new Row(
          name,
          subcategory,
          frames.count(name),
          testCameras.get(name).size(),
          columns.stream().map(cells(name)::count).toList());
    }

    private Multiset<Column> cells(String row) {
      return cells.computeIfAbsent(row, _ -> HashMultiset.create());
    }

    private static Stream<String> shown(List<SceneClass> classes, Scene scene) {
      return classes.stream().filter(scene::shows).map(SceneClass::name);
    }

    private static String key(Enum<?> value) {
      return value.name().toLowerCase(Locale.ROOT);
    }
  }
}

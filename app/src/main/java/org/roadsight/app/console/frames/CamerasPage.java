package org.roadsight.app.console.frames;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.CameraStore;

/** Every camera that has frames or facts. */
record CamerasPage(Tabs tabs, String search, List<Line> cameras, Pager pager) {
  private static final int PAGE = 100;

  record Line(
      Camera camera,
      String address,
      String grid,
      int frames,
      String side,
      String road,
      String directions,
      int zones) {}

  static CamerasPage of(Visit visit) {
    CameraStore store = visit.workspace().cameras();
    Map<String, Integer> frames = store.frameCounts();
    Map<String, Side> sides = store.sides();
    Map<String, Camera> all = new TreeMap<>(store.all());
    frames.keySet().forEach(id -> all.putIfAbsent(id, Camera.of(id)));
    String search = visit.field("search").orElse("").strip();
    List<Camera> found =
        all.values().stream()
            .filter(
                it ->
                    (it.id() + " " + Strings.nullToEmpty(it.name()))
                        .toLowerCase(Locale.ROOT)
                        .contains(search.toLowerCase(Locale.ROOT)))
            .toList();
    return new CamerasPage(
        Tabs.of(visit),
        search,
        found.stream()
            .skip(Pager.offset(visit, PAGE))
            .limit(PAGE)
            .map(
                it ->
                    new Line(
                        it,
                        CameraPage.address(it.id()),
                        "/frames?camera=" + Visit.encoded(it.id()),
                        frames.getOrDefault(it.id(), 0),
                        Optional.ofNullable(sides.get(it.id())).map(Side::key).orElse(""),
                        Ascii.toLowerCase(Objects.toString(it.roadType(), "")),
                        String.join(", ", it.directions()),
                        it.zones().size()))
            .toList(),
        Pager.of(visit, PAGE, found.size()));
  }
}

package org.roadsight.app.console.frames;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Query;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.review.Facet;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;

/** The grid's filters as they stand in an address. The pages that it leads to pass them on. */
public record Filters(Visit visit) {
  private static final List<String> FIELDS =
      List.of("camera", "class", "condition", "split", "origin", "review", "page");

  record Option(String value, String text, boolean selected) {}

  record Menu(String name, String title, String key, List<Option> options) {}

  public FrameFilter parsed() {
    List<Facet> facets = new ArrayList<>();
    visit.field("class").ifPresent(it -> facets.add(new Facet(Facet.Kind.SHOWS, it)));
    visit.field("condition").ifPresent(it -> facets.add(new Facet(Facet.Kind.SHOWS, it)));
    visit.field("origin").ifPresent(it -> facets.add(new Facet(Facet.Kind.ORIGIN, it)));
    visit.field("review").ifPresent(it -> facets.add(new Facet(Facet.Kind.REVIEW, it)));
    return new FrameFilter(
        visit.field("camera").orElse(null), visit.choice("split", Side.class).orElse(null), facets);
  }

  /** The address with these filters added to its query. */
  public String on(String address) {
    var query = new Query();
    FIELDS.forEach(name -> query.with(name, visit.field(name).orElse(null)));
    return query.on(address);
  }

  List<Menu> menus() {
    List<SceneClass> classes = visit.workspace().taxonomy().classes();
    return List.of(
        cameras(),
        menu(
            "class",
            "Class",
            "2",
            classes.stream().filter(SceneClass::located).map(SceneClass::name)),
        menu(
            "condition",
            "Condition",
            "3",
            Stream.concat(
                Stream.of("day", "night", "highway", "no-highway"),
                classes.stream().filter(it -> !it.located()).map(SceneClass::name))),
        menu("split", "Split", "4", Arrays.stream(Side.values()).map(Side::key)),
        menu(
            "origin",
            "Origin",
            "5",
            Arrays.stream(Provenance.Origin.values()).map(it -> Facet.of(it).value())),
        menu("review", "Review", "6", Facet.REVIEW_STATES.stream()));
  }

  Menu cameras() {
    return menu(
        "camera",
        "Camera",
        "1",
        visit.workspace().cameras().frameCounts().keySet().stream().sorted());
  }

  /** A value that the address names is listed even if it is unknown, so that it can be seen. */
  private Menu menu(String name, String title, String key, Stream<String> values) {
    Optional<String> chosen = visit.field(name);
    return new Menu(
        name,
        title,
        key,
        Stream.concat(values, chosen.stream())
            .distinct()
            .map(
                it ->
                    new Option(
                        it,
                        it.equals("no-highway") ? "other road" : it,
                        chosen.equals(Optional.of(it))))
            .toList());
  }
}

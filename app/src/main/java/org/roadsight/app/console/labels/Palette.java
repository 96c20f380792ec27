package org.roadsight.app.console.labels;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.pictures.Overlay;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;

/**
 * The classes and tags beside the editor.
 *
 * @param tags the subjects that are only ever said of a whole frame
 * @param moreTags the others
 * @param grid the address of the grid whose frames are reviewed; null for the queue
 */
record Palette(
    List<Group> groups, List<String> tags, List<String> moreTags, @Nullable String grid) {
  private static final String KEYS = "1234567890";

  record Choice(String name, String category, String colour, @Nullable String key) {}

  record Group(Choice head, List<Choice> kinds) {}

  /** The category with the most kinds comes first and gets the number keys. */
  static Palette of(Taxonomy taxonomy, @Nullable String grid) {
    List<SceneClass> located =
        taxonomy.categories().stream()
            .filter(SceneClass::located)
            .sorted(comparingInt(it -> -it.subcategories().size()))
            .toList();
    List<String> keyed = located.stream().flatMap(Palette::leaves).limit(KEYS.length()).toList();
    Function<SceneClass, Choice> choice =
        of -> {
          int place = keyed.indexOf(of.name());
          return new Choice(
              of.name(),
              of.category(),
              Overlay.colourOf(of.name()),
              place < 0 ? null : KEYS.substring(place, place + 1));
        };
    List<String> tags =
        Stream.concat(
                Stream.of(Statements.NIGHT, Statements.HIGHWAY),
                taxonomy.categories().stream().filter(it -> !it.located()).flatMap(Palette::leaves))
            .toList();
    return new Palette(
        located.stream()
            .map(
                it ->
                    new Group(
                        choice.apply(it), taxonomy.subcategories(it).stream().map(choice).toList()))
            .toList(),
        tags,
        taxonomy.classes().stream().map(SceneClass::name).filter(it -> !tags.contains(it)).toList(),
        grid);
  }

  private static Stream<String> leaves(SceneClass category) {
    return category.subcategories().isEmpty()
        ? Stream.of(category.name())
        : category.subcategories().stream();
  }
}

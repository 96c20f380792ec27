package org.roadsight.data.formats;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.TextFile;

/** The split that a set came with, as folders, lists or label files named train, val and test. */
public final class PublishedSplit {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?:(train(?:ing)?)|(val(?:id(?:ation)?)?)|test(?:ing)?)(?:\\d{4})?");

  private static final int MOST_FOLDERS = 4;

  private PublishedSplit() {}

  /**
   * The side of each picture that has one, by its path in the set. If nothing is held out for test,
   * the validation pictures are; if nothing is held out at all, there is no split.
   */
  static Map<String, Side> read(Listing listing, Map<String, Path> labelFiles) {
    Map<Path, Side> named = named(Set.copyOf(labelFiles.values()));
    Map<String, Side> listed = lists(listing);
    Map<String, Side> sides = new HashMap<>();
    for (Path picture : listing.pictures()) {
      String file = listing.relative(picture);
      List<String> steps = Splitter.on('/').splitToList(file);
      steps.stream()
          .flatMap(step -> sideNamed(step).stream())
          .findFirst()
          .or(
              () ->
                  Stream.of(file, file.replaceFirst("\\.[^./]*$", ""))
                      .flatMap(PublishedSplit::endings)
                      .map(listed::get)
                      .filter(Objects::nonNull)
                      .findFirst())
          .or(() -> Optional.ofNullable(labelFiles.get(file)).map(named::get))
          .ifPresent(side -> sides.put(file, side));
    }
    if (!sides.containsValue(Side.TEST)) {
      sides.replaceAll((_, side) -> side == Side.VALIDATION ? Side.TEST : side);
    }
    return sides.containsValue(Side.TEST) ? sides : Map.of();
  }

  public static Optional<Side> sideNamed(String name) {
    Matcher match = NAME.matcher(name);
    if (!match.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        match.group(1) != null ? Side.TRAIN : match.group(2) != null ? Side.VALIDATION : Side.TEST);
  }

  /**
   * As in {@code instances_val2017.json}. A lone {@code test.json} is no split, but a casual name.
   */
  private static Map<Path, Side> named(Set<Path> labelFiles) {
    Map<Path, Side> named = new HashMap<>();
    for (Path file : labelFiles) {
      String lastWord = MoreFiles.getNameWithoutExtension(file).replaceFirst("^.*[-_. ]", "");
      sideNamed(lastWord).ifPresent(side -> named.put(file, side));
    }
    return named.containsValue(Side.TRAIN) && named.size() == labelFiles.size() ? named : Map.of();
  }

  /** By every ending of each path, since lists hold the paths of their author's machine. */
  private static Map<String, Side> lists(Listing listing) {
    Map<String, Side> listed = new HashMap<>();
    for (Path file : listing.files()) {
      boolean ofVoc = file.resolveSibling("").endsWith("ImageSets/Main");
      if ((ofVoc || listing.root().equals(file.getParent()))
          && Listing.extension(file).equals("txt")) {
        Optional<Side> side = sideNamed(MoreFiles.getNameWithoutExtension(file));
        if (side.isPresent()) {
          for (String line : TextFile.read(file).text().lines().toList()) {
            // A picture that is listed twice was trained on.
            endings(line.strip().replace('\\', '/'))
                .forEach(it -> listed.merge(it, side.get(), Comparators::min));
          }
        }
      }
    }
    return listed;
  }

  /** The file's name with its nearest folders, and then with ever fewer. */
  private static Stream<String> endings(String path) {
    List<String> steps = Splitter.on('/').splitToList(path);
    return IntStream.range(Math.max(0, steps.size() - 1 - MOST_FOLDERS), steps.size())
        .mapToObj(from -> String.join("/", steps.subList(from, steps.size())));
  }
}

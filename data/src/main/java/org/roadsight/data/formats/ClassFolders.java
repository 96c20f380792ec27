package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.roadsight.data.scene.Label;

/**
 * Pictures sorted into folders that are named after classes, such as {@code Accident} and {@code
 * Non Accident}. The folders beside a class folder are taken for classes too, known or not.
 */
final class ClassFolders {
  private ClassFolders() {}

  /** Empty if no folder is named after a class. */
  static List<Entry> read(Listing listing, Lexicon lexicon) {
    List<Path> pictures = listing.pictures();
    Set<Path> parents = new HashSet<>();
    pictures.stream()
        .flatMap(picture -> folders(listing, picture).stream())
        .distinct()
        .filter(folder -> lexicon.tag(name(folder)).filter(Label.Tag.class::isInstance).isPresent())
        .forEach(folder -> parents.add(folder.getParent()));
    if (parents.isEmpty()) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    for (Path picture : pictures) {
      List<String> tags =
          folders(listing, picture).stream()
              .filter(folder -> parents.contains(folder.getParent()))
              .map(ClassFolders::name)
              .toList();
      entries.add(Entry.tagged(listing, picture, tags));
    }
    return entries;
  }

  /** The folders between the root and the picture, outermost first. */
  private static List<Path> folders(Listing listing, Path picture) {
    Path relative = listing.root().relativize(picture);
    List<Path> folders = new ArrayList<>();
    for (int depth = 1; depth < relative.getNameCount(); depth++) {
      folders.add(listing.root().resolve(relative.subpath(0, depth)));
    }
    return folders;
  }

  private static String name(Path folder) {
    return String.valueOf(folder.getFileName());
  }
}

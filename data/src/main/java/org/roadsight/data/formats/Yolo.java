package org.roadsight.data.formats;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.TextFile;

/**
 * YOLO sets in the layouts of Darknet (labels beside the pictures), Ultralytics and Roboflow (the
 * last {@code images} folder swapped for {@code labels}). An empty label file says that nothing is
 * there; a missing one says nothing.
 */
final class Yolo {
  private static final Pattern LAST_IMAGES = Pattern.compile("(?i)^(.*/)?(?:images|JPEGImages)/");
  private static final Pattern IN_LABELS = Pattern.compile("(?i)(^|/)labels/");
  private static final Pattern ROW = Pattern.compile("\\s*\\d+(\\s+[01]?\\.\\d+){4}");

  private Yolo() {}

  static List<Sheet> read(Survey survey) {
    Listing listing = survey.listing;
    Map<Path, Path> labelFiles = labelFiles(listing);
    if (labelFiles.isEmpty()) {
      return unmatched(listing, Set.of());
    }
    List<YoloNames> allNames = namesFiles(listing);
    if (allNames.isEmpty()) {
      if (labelFiles.values().stream().noneMatch(Yolo::startsWithRow)) {
        return List.of();
      }
      throw new RoadsightException(
          "%s has YOLO labels but no class names. Add data.yaml, or classes.txt with one name a line."
              .formatted(listing.root()));
    }
    List<Sheet> sheets = new ArrayList<>();
    Map<Path, YoloRows> byFolder = new HashMap<>();
    labelFiles.forEach(
        (picture, labels) ->
            sheets.add(
                byFolder
                    .computeIfAbsent(
                        labels.getParent(), _ -> new YoloRows(nearest(allNames, labels)))
                    .read(labels, picture)));
    sheets.addAll(unmatched(listing, Set.copyOf(labelFiles.values())));
    return sheets;
  }

  /** Supposes a picture beside each exported label file that has none. */
  static Listing withAbsentPictures(Listing listing) {
    Set<Path> used = Set.copyOf(labelFiles(listing).values());
    Stream<Path> absent =
        listing.files().stream()
            .filter(file -> Listing.extension(file).equals("txt") && !used.contains(file))
            .filter(file -> ExportName.in(file).isPresent())
            .map(file -> file.resolveSibling(MoreFiles.getNameWithoutExtension(file) + ".jpg"));
    return new Listing(listing.root(), Stream.concat(listing.files().stream(), absent).toList());
  }

  /** The label file of each picture that has one. */
  private static Map<Path, Path> labelFiles(Listing listing) {
    Map<String, Path> texts = new HashMap<>();
    for (Path file : listing.files()) {
      if (Listing.extension(file).equals("txt")) {
        texts.put(key(listing, file), file);
      }
    }
    Map<Path, Path> found = new LinkedHashMap<>();
    for (Path picture : listing.pictures()) {
      if (FootageKind.of(picture) == FootageKind.VIDEO) {
        continue;
      }
      String beside = key(listing, picture);
      String stem = MoreFiles.getNameWithoutExtension(picture);
      String below = beside.substring(0, beside.length() - stem.length()) + "labels/" + stem;
      Stream.of(LAST_IMAGES.matcher(beside).replaceFirst("$1labels/"), beside, below)
          .filter(texts::containsKey)
          .findFirst()
          .ifPresent(key -> found.put(picture, texts.get(key)));
    }
    return found;
  }

  /** The path without its extension, and with one spelling of the labels folder. */
  private static String key(Listing listing, Path file) {
    String path = listing.relative(file);
    return IN_LABELS.matcher(path.replaceFirst("\\.[^./]*$", "")).replaceAll("$1labels/");
  }

  /** Those in the set or, since one split or camera may be imported alone, just above it. */
  private static List<YoloNames> namesFiles(Listing listing) {
    List<YoloNames> inside = namesFiles(listing.files());
    if (!inside.isEmpty()) {
      return inside;
    }
    try {
      List<Path> above = MoreFiles.listFiles(listing.root().resolve(".."));
      return namesFiles(above.stream().filter(Files::isRegularFile).sorted().toList());
    } catch (IOException _) {
      return List.of();
    }
  }

  private static List<YoloNames> namesFiles(List<Path> files) {
    return files.stream().flatMap(file -> YoloNames.read(file).stream()).toList();
  }

  private static YoloNames nearest(List<YoloNames> all, Path labels) {
    for (Path folder = labels.getParent(); folder != null; folder = folder.getParent()) {
      Path here = folder;
      var candidates = all.stream().filter(names -> here.equals(names.file().getParent())).toList();
      if (!candidates.isEmpty()) {
        return agreed(candidates);
      }
    }
    return agreed(all);
  }

  private static YoloNames agreed(List<YoloNames> candidates) {
    YoloNames first = candidates.getFirst();
    for (YoloNames other : candidates) {
      if (!other.names().equals(first.names())) {
        throw new RoadsightException(
            "%s and %s list different classes. Keep only the one that the labels were made with."
                .formatted(first.file(), other.file()));
      }
    }
    return candidates.stream().filter(YoloNames::pose).findFirst().orElse(first);
  }

  private static boolean startsWithRow(Path file) {
    try {
      return ROW.matcher(TextFile.read(file).text()).lookingAt();
    } catch (RoadsightException _) {
      return false;
    }
  }

  /** Label files without a picture, as sheets that name none. */
  private static List<Sheet> unmatched(Listing listing, Set<Path> used) {
    return listing.files().stream()
        .filter(file -> Listing.extension(file).equals("txt") && !used.contains(file))
        .filter(Yolo::startsWithRow)
        .map(file -> new Sheet(Place.of(file, 1), new Legend()))
        .toList();
  }
}

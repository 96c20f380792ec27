package org.roadsight.data.formats;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds a picture by the path that a label file gives it. That path is often from another machine,
 * so folders, case and extension may all differ; but of equal candidates it never picks one.
 */
final class PictureIndex {
  /** {@code doubt} is 0 for a path that is right as it stands, and grows with what was ignored. */
  record Match(Path picture, int doubt, int sharedFolders) {}

  static final int MOST_DOUBT = 5;

  private final Listing listing;
  private final Map<String, Path> byPath = new HashMap<>();
  private final Set<String> folderNames = new HashSet<>();

  /** Keyed by an ending and then the whole path, so that those under one folder lie together. */
  private final NavigableMap<String, Path> byEnding = new TreeMap<>();

  PictureIndex(Listing listing, List<Path> pictures) {
    this.listing = listing;
    for (Path picture : pictures) {
      byPath.put(listing.relative(picture), picture);
      List<String> steps = steps(picture);
      folderNames.add(steps.get(steps.size() - 2));
      String path = String.join("/", steps);
      endings(steps)
          .forEach(ending -> byEnding.put(ending + "\0" + path + "\0" + picture, picture));
    }
  }

  /** Whether a name ends as a picture's or video's does. It need not be a path on this machine. */
  static boolean hasExtension(String name) {
    int dot = name.lastIndexOf('.');
    return dot >= 0 && FootageKind.isFootageExtension(Ascii.toLowerCase(name.substring(dot + 1)));
  }

  /** The best candidates: none, one, or several that nothing tells apart. */
  List<Match> find(String name, Path labelFile, boolean needsFolder) {
    String folder = listing.relative(labelFile).replaceFirst("[^/]*$", "");
    List<String> labelSteps = steps(labelFile);
    Path exact = byPath.getOrDefault(folder + name, name.contains("/") ? byPath.get(name) : null);
    if (exact != null) {
      return List.of(new Match(exact, 0, sharedFolders(labelSteps, steps(exact))));
    }
    List<String> steps = steps("/" + name);
    List<String> endings = endings(steps);
    // If the folder that it names is here, a namesake in another folder is another picture.
    boolean keepFolder = needsFolder || folderNames.contains(steps.get(steps.size() - 2));
    for (int doubt = 0; doubt < endings.size(); doubt += keepFolder ? 2 : 1) {
      for (int depth = labelSteps.size() - 1; depth > 0; depth--) {
        String start = endings.get(doubt) + "\0" + String.join("/", labelSteps.subList(0, depth));
        Collection<Path> found = byEnding.subMap(start + "/", start + "0").values();
        if (!found.isEmpty()) {
          int shared = depth;
          int doubted = doubt + 1;
          return best(found, steps, labelSteps.getLast()).stream()
              .map(it -> new Match(it, doubted, shared))
              .toList();
        }
      }
    }
    return List.of();
  }

  private static int sharedFolders(List<String> one, List<String> other) {
    int most = Math.min(one.size(), other.size()) - 1;
    return (int) IntStream.range(0, most).takeWhile(i -> one.get(i).equals(other.get(i))).count();
  }

  private List<Path> best(Collection<Path> found, List<String> name, String labelFile) {
    if (found.size() == 1) {
      return List.copyOf(found);
    }
    TreeMap<Integer, List<Path>> byLikeness = new TreeMap<>();
    for (Path picture : found) {
      List<String> steps = steps(picture);
      List<String> folders = steps.subList(1, steps.size() - 1);
      // As instances_train.json belongs to images/train.
      int named = (int) folders.stream().filter(labelFile::contains).count();
      int shared = (int) folders.stream().filter(name::contains).count();
      byLikeness.computeIfAbsent(2 * shared + named, _ -> new ArrayList<>()).add(picture);
    }
    return byLikeness.lastEntry().getValue();
  }

  /** With folder and extension, with extension, with folder, and bare. */
  private static List<String> endings(List<String> steps) {
    String folder = steps.get(steps.size() - 2) + "/";
    String file = steps.getLast();
    String stem = hasExtension(file) ? file.substring(0, file.lastIndexOf('.')) : file;
    return List.of(folder + file, file, folder + stem + "*", stem + "*");
  }

  /** From the name of the set's own folder on. */
  private List<String> steps(Path file) {
    Path root = listing.root().toAbsolutePath().normalize();
    return steps(root.getFileName() + "/" + listing.relative(file));
  }

  /** Upload forms turn spaces into underscores, and macOS takes accents apart. */
  private static List<String> steps(String path) {
    String plain = Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    return Splitter.on('/').splitToList(plain.replace('\\', '/').replace(' ', '_'));
  }
}

package org.roadsight.data.published;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the pictures of a download, whatever their paths were on the authors' machines. It looks
 * only among the given files, so a record cannot name one elsewhere.
 */
public final class PictureIndex {
  private final List<Path> files;
  private final Map<Integer, ListMultimap<String, Path>> byTailLength = new HashMap<>();

  public PictureIndex(List<Path> files) {
    this.files = files;
  }

  /** The file whose path ends in the shot's tail; of several, the one in the fewest folders. */
  public Optional<Path> find(Shot shot) {
    return byTailLength
        .computeIfAbsent(Shot.steps(shot.tail()).size(), this::index)
        .get(shot.tail())
        .stream()
        .min(comparingInt(Path::getNameCount));
  }

  private ListMultimap<String, Path> index(int length) {
    return Multimaps.index(
        files, file -> Shot.of(file.toAbsolutePath().normalize().toString(), length).tail());
  }
}

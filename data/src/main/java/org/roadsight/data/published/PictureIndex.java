package org.roadsight.data.published;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;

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

  /** The file whose path ends in the shot's tail. Several must be copies of one another. */
  public Optional<Path> find(Shot shot) {
    int length = Math.max(1, Shot.steps(shot.tail()).size());
    List<Path> found = byTailLength.computeIfAbsent(length, this::index).get(shot.tail());
    for (Path other : found) {
      if (differ(found.getFirst(), other)) {
        throw new RoadsightException(
            "%s may be %s or %s, which differ. Name the right folder with --pictures."
                .formatted(shot.tail(), found.getFirst(), other));
      }
    }
    return found.stream().findFirst();
  }

  private static boolean differ(Path one, Path other) {
    try {
      return !one.equals(other) && Files.mismatch(one, other) >= 0;
    } catch (IOException _) {
      return true;
    }
  }

  private ListMultimap<String, Path> index(int length) {
    return Multimaps.index(
        files, file -> Shot.of(file.toAbsolutePath().normalize().toString(), length).tail());
  }
}

package org.roadsight.jobs.published;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.published.Download;
import org.roadsight.data.workspace.Workspace;

/**
 * A folder that was named, or whose files were, with the benchmarks in it. It becomes one source.
 *
 * @param listing the files that were named
 */
public record Shipment(Listing listing, List<Download> downloads) {
  /** One for each folder among the paths, and one for the files of each other folder. */
  public static List<Shipment> at(List<Path> paths) {
    List<Listing> listings = new ArrayList<>();
    SetMultimap<Path, Path> single = LinkedHashMultimap.create();
    for (Path path : paths.stream().distinct().toList()) {
      if (Files.isDirectory(path) && !Workspace.exists(path)) {
        listings.add(list(path));
      } else if (!Files.exists(path)) {
        throw new RoadsightException("There is no file or folder " + path + ". Check the path.");
      } else {
        single.put(requireNonNullElse(path.getParent(), Path.of(".")), path);
      }
    }
    single
        .asMap()
        .forEach(
            (folder, files) ->
                listings.add(
                    new Listing(
                        folder, files.stream().filter(Files::isRegularFile).sorted().toList())));
    return listings.stream().map(listing -> new Shipment(listing, Download.in(listing))).toList();
  }

  static Listing list(Path folder) {
    return Listing.of(folder, Workspace::exists);
  }

  public boolean hasBenchmark() {
    return !downloads.isEmpty();
  }

  public Path folder() {
    return listing.root();
  }

  /** A file in it, as messages name it. */
  String name(Path file) {
    return folder()
        .toAbsolutePath()
        .normalize()
        .relativize(file.toAbsolutePath().normalize())
        .toString();
  }
}

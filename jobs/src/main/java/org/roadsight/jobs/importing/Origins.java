package org.roadsight.jobs.importing;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.workspace.Workspace;

/**
 * Turns the paths that a user names into sources. A folder or a zip file is one. Single files
 * belong to their folder, so that {@code clips/*.mp4} is one source, and the same as {@code clips}.
 */
final class Origins implements AutoCloseable {
  private final List<Unzipped> zips = new ArrayList<>();

  /** The result is valid until this is closed. */
  List<Origin> list(List<Path> paths, Progress progress) {
    List<Origin> origins = new ArrayList<>();
    SetMultimap<Path, Path> single = LinkedHashMultimap.create();
    for (Path path : paths.stream().distinct().toList()) {
      if (!Files.exists(path)) {
        throw new RoadsightException("There is no file or folder " + path + ". Check the path.");
      } else if (Workspace.exists(path)) {
        throw new RoadsightException(path + " is a workspace. Give a folder of footage.");
      } else if (Files.isDirectory(path)) {
        origins.add(new Origin(path, Listing.of(path, Workspace::exists), true));
      } else if (Unzipped.isZip(path)) {
        zips.add(Unzipped.of(path, progress));
        origins.add(
            new Origin(
                path, unwrapped(Listing.of(zips.getLast().folder(), Workspace::exists)), true));
      } else if (Files.isRegularFile(path)) {
        Path folder = folderOf(path);
        single.put(folder, folder.resolve(path.getFileName()));
      } else {
        throw new RoadsightException(path + " is a device or a pipe. Record it to a file first.");
      }
    }
    single
        .asMap()
        .forEach(
            (folder, files) ->
                origins.add(
                    new Origin(
                        folder, new Listing(folder, files.stream().sorted().toList()), false)));
    return origins;
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of("."));
  }

  @Override
  public void close() {
    zips.forEach(Unzipped::close);
  }

  /** A folder that was zipped reads like the folder, unless its name may be all that labels it. */
  private static Listing unwrapped(Listing listing) {
    Path root = listing.root();
    List<Path> tops =
        listing.files().stream().map(it -> root.relativize(it).getName(0)).distinct().toList();
    if (tops.size() != 1 || !Files.isDirectory(root.resolve(tops.getFirst()))) {
      return listing;
    }
    Path top = root.resolve(tops.getFirst());
    boolean onlyPictures =
        listing.pictures().equals(listing.files())
            && listing.files().stream().allMatch(it -> top.equals(it.getParent()));
    return onlyPictures && !root.endsWith(tops.getFirst())
        ? listing
        : new Listing(top, listing.files());
  }
}

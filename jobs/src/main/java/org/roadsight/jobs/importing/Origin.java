package org.roadsight.jobs.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.roadsight.data.formats.Listing;

/**
 * Where one source's files come from.
 *
 * @param path the folder or zip file by which the workspace knows the source
 * @param whole false if only some files of the folder were named, and the others are to be left
 */
record Origin(Path path, Listing listing, boolean whole) {
  String name() {
    return Objects.toString(listing.root().toAbsolutePath().normalize().getFileName(), "root");
  }

  /** Whether this import speaks for a frame or set-aside file of the source. */
  boolean covers(String file) {
    return whole || isListed(KnownFrames.original(file));
  }

  /** Whether the source still has this file. */
  boolean holds(String file) {
    return isListed(file) || Files.exists(listing.root().resolve(file));
  }

  /** A text about the source's files, with a zip file in place of its temporary folder. */
  String shown(String text) {
    return Unzipped.isZip(path) ? text.replace(listing.root().toString(), path.toString()) : text;
  }

  Origin without(List<Path> files) {
    List<Path> rest = listing.files().stream().filter(it -> !files.contains(it)).toList();
    return new Origin(path, new Listing(listing.root(), rest), whole);
  }

  private boolean isListed(String file) {
    return Collections.binarySearch(listing.files(), listing.root().resolve(file)) >= 0;
  }
}

package org.roadsight.jobs.feeds;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Comparator.comparing;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * A folder into which a camera uploads, or the one file that it overwrites. The newest whole
 * picture counts. Nothing is ever changed or deleted there.
 */
final class Uploads implements Source {
  /** How many of the newest files are tried, and how many of the newest subfolders searched. */
  private static final int NEWEST = 3;

  private static final Comparator<Entry> BY_TIME =
      comparing(Entry::time).thenComparing(Entry::path);

  private record Entry(Path path, Instant time, long size, boolean folder) {}

  private final Path place;
  private @Nullable Entry taken;
  private boolean visited;

  Uploads(Path place) {
    this.place = place;
  }

  @Override
  public void read(Outlet outlet) throws Outage, InterruptedException {
    try {
      for (Entry upload : newest(entry(place.toRealPath()).stream().toList())) {
        if (!isNew(upload) || take(upload, outlet)) {
          break;
        }
      }
      visited = true;
    } catch (IOException | DirectoryIteratorException _) {
      throw new Outage("its folder or file cannot be read");
    }
  }

  private boolean isNew(Entry upload) {
    return taken == null || BY_TIME.compare(upload, taken) > 0;
  }

  /**
   * What lay there at the start is as old as its date. What comes later is new, whatever it says.
   */
  private boolean take(Entry upload, Outlet outlet) throws IOException, InterruptedException {
    Duration age = visited ? Duration.ZERO : Duration.between(upload.time(), Instant.now());
    try {
      outlet.file(Files.readAllBytes(upload.path()), age);
      taken = upload;
      return true;
    } catch (UnreadablePictureException | NoSuchFileException _) {
      // It is still being written, or has just been renamed.
      return false;
    }
  }

  /** The newest pictures among these entries and below them, the newest first. */
  private static List<Entry> newest(List<Entry> entries) throws IOException {
    List<Entry> sorted = entries.stream().sorted(BY_TIME.reversed()).toList();
    List<Entry> pictures =
        new ArrayList<>(sorted.stream().filter(Uploads::isPicture).limit(NEWEST).toList());
    for (Entry folder : sorted.stream().filter(Entry::folder).limit(NEWEST).toList()) {
      pictures.addAll(newest(children(folder.path())));
    }
    return pictures.stream().collect(Comparators.greatest(NEWEST, BY_TIME));
  }

  private static boolean isPicture(Entry entry) {
    return !entry.folder()
        && entry.size() <= Outlet.MAX_MEGABYTES << 20
        && FootageKind.of(entry.path()) == FootageKind.PICTURE;
  }

  private static List<Entry> children(Path folder) throws IOException {
    List<Entry> children = new ArrayList<>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "[!.]*")) {
      for (Path path : paths) {
        entry(path).ifPresent(children::add);
      }
    }
    return children;
  }

  /** Empty for a link, a pipe and what has just gone. */
  private static Optional<Entry> entry(Path path) throws IOException {
    Map<String, Object> facts;
    try {
      facts =
          Files.readAttributes(
              path, "unix:lastModifiedTime,ctime,size,isDirectory,isRegularFile", NOFOLLOW_LINKS);
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
    boolean folder = Boolean.TRUE.equals(facts.get("isDirectory"));
    // A camera with a wrong clock can date a file ahead, which would then hide all later ones.
    Instant time = Comparators.min(time(facts, "lastModifiedTime"), time(facts, "ctime"));
    return folder || Boolean.TRUE.equals(facts.get("isRegularFile"))
        ? Optional.of(
            new Entry(path, time, (Long) Objects.requireNonNull(facts.get("size")), folder))
        : Optional.empty();
  }

  private static Instant time(Map<String, Object> facts, String name) {
    return ((FileTime) Objects.requireNonNull(facts.get(name))).toInstant();
  }
}

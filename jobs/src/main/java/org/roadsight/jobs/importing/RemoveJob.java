package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.redaction.Purge;

/**
 * Takes footage out of a workspace: its frames, labels and stored pictures, and the datasets that
 * show them. What models wrote or answered about them goes too, as do cached features and replies
 * and the pictures in reports. Originals are not touched, and cameras keep their facts and sides.
 */
public record RemoveJob(Workspace workspace) {
  /** {@code reviewed} counts the frames whose labels or written items a person has reviewed. */
  public record Removal(int frames, int reviewed, List<String> datasets) {}

  /** A file or folder within a source, or with an empty path all of it. */
  private record Part(String source, String path) {
    boolean holds(String itsSource, String file) {
      return source.equals(itsSource)
          && (path.isEmpty()
              || file.equals(path)
              || file.startsWith(path + "/")
              || KnownFrames.original(file).equals(path));
    }
  }

  /** What {@link #run} would remove. */
  public Removal preview(List<Path> paths) {
    return describe(frameIds(parts(paths)));
  }

  /** Each path is a source or a part of one: as it was imported, or as {@code status} names it. */
  public Removal run(List<Path> paths, boolean evenIfReviewed) {
    try (FolderLock _ = workspace.frames().lock();
        FolderLock _ = lockOutWriters()) {
      try {
        return remove(paths, evenIfReviewed);
      } finally {
        // Also for a path that is not found, as after a kill between its rows and its files.
        tidy();
      }
    }
  }

  private FolderLock lockOutWriters() {
    return FolderLock.tryTake(workspace.folder().resolve("writing"))
        .orElseThrow(
            () ->
                new RoadsightException(
                    "Nothing was removed, because another command has writers at work. Wait until it ends."));
  }

  private Removal remove(List<Path> paths, boolean evenIfReviewed) {
    List<Part> parts = parts(paths);
    Removal removal = describe(frameIds(parts));
    if (removal.reviewed() > 0 && !evenIfReviewed) {
      throw new RoadsightException(
          "Nothing was removed, because a person has reviewed %s of it. To discard that work too, add --reviewed."
              .formatted(Wording.count(removal.reviewed(), "frame", "frames")));
    }
    if (removal.frames() > 0) {
      // First, since a run after a kill would no longer find the frames.
      Purge.derivedPixels(workspace);
      Purge.cachedReplies(workspace);
    }
    for (Part part : parts) {
      List<SetAside> others =
          workspace.sources().setAside().stream()
              .filter(
                  it -> it.source().equals(part.source()) && !part.holds(it.source(), it.file()))
              .toList();
      workspace.sources().replaceSetAside(part.source(), others);
      workspace.removals().removeWithDatasets(part.source(), frameIds(List.of(part)));
    }
    return removal;
  }

  private void tidy() {
    workspace.removals().sweep();
    var _ = new MaskFiles(workspace).audit();
    workspace.removals().eraseText();
  }

  private Removal describe(List<String> ids) {
    int reviewed = (int) ids.stream().filter(workspace.removals().reviewed()::contains).count();
    return new Removal(ids.size(), reviewed, workspace.removals().datasetsWith(ids));
  }

  private List<String> frameIds(List<Part> parts) {
    return frames().stream()
        .filter(frame -> parts.stream().anyMatch(it -> it.holds(frame.source(), frame.file())))
        .map(Frame::id)
        .toList();
  }

  private List<Part> parts(List<Path> paths) {
    List<Frame> frames = frames();
    List<SetAside> setAside = workspace.sources().setAside();
    Predicate<Part> exists =
        part ->
            part.path().isEmpty()
                || frames.stream().anyMatch(it -> part.holds(it.source(), it.file()))
                || setAside.stream().anyMatch(it -> part.holds(it.source(), it.file()));
    return paths.stream()
        .map(
            path ->
                byPath(path)
                    .filter(exists)
                    .or(() -> byName(path).filter(exists))
                    .orElseThrow(() -> unknown(path)))
        .toList();
  }

  private Optional<Part> byPath(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    for (Path root = absolute; root != null; root = root.getParent()) {
      Optional<String> source = workspace.sources().named(root);
      if (source.isPresent()) {
        return Optional.of(new Part(source.get(), root.relativize(absolute).toString()));
      }
    }
    return Optional.empty();
  }

  private Optional<Part> byName(Path path) {
    return workspace.sources().names().stream()
        .filter(path::startsWith)
        .findFirst()
        .map(name -> new Part(name, Path.of(name).relativize(path).toString()));
  }

  private List<Frame> frames() {
    return workspace.frames().all().stream().map(stored -> stored.scene().frame()).toList();
  }

  private RoadsightException unknown(Path path) {
    return new RoadsightException(
        "Nothing was removed, because %s is not in the workspace. Its sources are: %s."
            .formatted(path, Wording.examples(workspace.sources().names())));
  }
}

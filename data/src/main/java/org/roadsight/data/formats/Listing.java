package org.roadsight.data.formats;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.roadsight.core.RoadsightException;

/** The files under a folder, in order, without hidden ones and what archivers leave behind. */
public record Listing(Path root, List<Path> files) {
  public static Listing of(Path root, Predicate<Path> skippedFolder) {
    var walk = new Walk(root, skippedFolder);
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
    } catch (IOException e) {
      throw new RoadsightException(
          "Cannot list %s. Check that you may read it.".formatted(e.getMessage()), e);
    }
    return new Listing(root, walk.files.stream().sorted().toList());
  }

  /** The pictures and videos. */
  public List<Path> pictures() {
    return files.stream().filter(file -> FootageKind.of(file) != FootageKind.OTHER).toList();
  }

  /** The file's path from the root, with forward slashes. */
  String relative(Path file) {
    String path = root.relativize(file).toString();
    // Names that the locale cannot decode all look alike, and would get each other's labels.
    if (path.contains("\uFFFD")) {
      throw new RoadsightException(
          "The name of %s cannot be read in this locale. Set LC_ALL=C.UTF-8, or rename it."
              .formatted(file));
    }
    return path.replace(File.separatorChar, '/');
  }

  static String extension(Path file) {
    return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
  }

  private static final class Walk extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Predicate<Path> skippedFolder;
    private final List<Path> files = new ArrayList<>();

    Walk(Path root, Predicate<Path> skippedFolder) {
      this.root = root;
      this.skippedFolder = skippedFolder;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      boolean skip = !folder.equals(root) && (isClutter(folder) || skippedFolder.test(folder));
      return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (!attributes.isOther() && !isClutter(file)) {
        files.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
      if (e instanceof FileSystemLoopException || (!file.equals(root) && isClutter(file))) {
        return FileVisitResult.CONTINUE;
      }
      throw e;
    }

    private static boolean isClutter(Path path) {
      String name = String.valueOf(path.getFileName());
      return name.startsWith(".") || name.equals("__MACOSX") || name.equals("lost+found");
    }
  }
}

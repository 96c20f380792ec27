package org.roadsight.core.files;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import org.roadsight.core.FolderLock;

/**
 * A private temporary folder, fit for pictures that are not masked yet.
 *
 * <ul>
 *   <li>It is deleted when it is closed, or when this process ends in any way.
 *   <li>If the whole machine or container stops, the next one that is made deletes it.
 * </ul>
 */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = "roadsight-scratch-";
  private static final String FILES = "files";

  /** A killed process runs no hook, but the system closes its end of the janitor's input. */
  private static final String JANITOR = "trap '' HUP INT TERM; read -r line; rm -rf -- \"$0\"";

  private final Path root;
  private final Process janitor;
  private final FolderLock lock;

  private Scratch(Path root) throws IOException {
    this.root = root;
    janitor =
        new ProcessBuilder("/bin/sh", "-c", JANITOR, root.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    lock = FolderLock.take(root);
    Files.createDirectory(folder());
  }

  /** Under {@code $TMPDIR}. */
  public static Scratch create() {
    return in(
        Path.of(requireNonNullElse(System.getenv("TMPDIR"), System.getProperty("java.io.tmpdir"))));
  }

  static Scratch in(Path parent) {
    try (var others = Files.newDirectoryStream(parent, PREFIX + "*")) {
      var scratch = new Scratch(Files.createTempDirectory(parent, PREFIX));
      for (Path other : others) {
        deleteIfAbandoned(other, Files.getOwner(scratch.root));
      }
      return scratch;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write to %s. Set TMPDIR.".formatted(parent), e);
    }
  }

  public Path folder() {
    return root.resolve(FILES);
  }

  @Override
  public void close() {
    try (lock) {
      janitor.getOutputStream().close();
      if (janitor.onExit().join().exitValue() != 0) {
        MoreFiles.deleteRecursively(root, ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not delete " + root, e);
    }
  }

  /** One that has no folder of files yet may be about to get its lock. */
  private static void deleteIfAbandoned(Path root, UserPrincipal user) throws IOException {
    try {
      if (Files.getOwner(root, NOFOLLOW_LINKS).equals(user) && Files.exists(root.resolve(FILES))) {
        Optional<FolderLock> free = FolderLock.tryTake(root);
        if (free.isPresent()) {
          try (var _ = free.get()) {
            MoreFiles.deleteRecursively(root, ALLOW_INSECURE);
          }
        }
      }
    } catch (IOException | UncheckedIOException e) {
      // Its own janitor may have been deleting it meanwhile.
      if (Files.exists(root.resolve(FILES))) {
        throw e;
      }
    }
  }
}

package org.roadsight.core;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Sole use of a folder, which it creates. The lock ends with the process. */
public final class FolderLock implements AutoCloseable {
  /** The system's locks are a whole process's, and closing any channel to the file ends them. */
  private static final Map<Path, Semaphore> IN_THIS_PROCESS = new ConcurrentHashMap<>();

  private final Path file;
  private final Semaphore turn;
  private boolean held;
  private @Nullable FileChannel channel;

  private FolderLock(Path folder) throws IOException {
    file = Files.createDirectories(folder).toRealPath().resolve(".lock");
    turn = IN_THIS_PROCESS.computeIfAbsent(file, _ -> new Semaphore(1));
  }

  /** Waits for whoever has it. */
  public static FolderLock take(Path folder) throws IOException {
    var lock = new FolderLock(folder);
    try {
      lock.turn.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Stopped while waiting for " + folder);
    }
    var _ = lock.lockFile(true);
    return lock;
  }

  /** Empty if someone has it, in this process or another. */
  public static Optional<FolderLock> tryTake(Path folder) {
    try {
      var lock = new FolderLock(folder);
      return lock.turn.tryAcquire() && lock.lockFile(false) ? Optional.of(lock) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write to " + folder + ": " + e.getMessage(), e);
    }
  }

  /** Gives the turn back if it fails. */
  private boolean lockFile(boolean wait) throws IOException {
    held = true;
    boolean locked = false;
    try {
      channel = FileChannel.open(file, CREATE, WRITE);
      locked = (wait ? channel.lock() : channel.tryLock()) != null;
      return locked;
    } finally {
      if (!locked) {
        close();
      }
    }
  }

  @Override
  public synchronized void close() {
    try (var _ = channel) {
      channel = null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      if (held) {
        held = false;
        turn.release();
      }
    }
  }
}

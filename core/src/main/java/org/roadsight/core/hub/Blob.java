package org.roadsight.core.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/**
 * A file in the cache, which the hub has named by a hash of its content. Hashing weights takes
 * seconds, so a sound blob gets a receipt, which holds until its size or time changes.
 */
record Blob(Path file) {
  private static final int SHA_256_DIGITS = 64;

  /** Refuses a snapshot's file that is not as the hub gave it. It may be edited, so it stays. */
  static void check(Path link) {
    try {
      var blob = new Blob(link.toRealPath());
      if (blob.hasHash() && !Files.exists(blob.receipt())) {
        if (!blob.names(blob.file())) {
          throw new RoadsightException(
              "%s is damaged or was edited. Delete %s to have it fetched again, or name a folder that holds your own version of the model."
                  .formatted(link, blob.file()));
        }
        blob.leaveReceipt();
      }
    } catch (IOException e) {
      throw new RoadsightException(link + " cannot be read.", e);
    }
  }

  /** Makes a finished download this blob, or deletes it and returns false if it is damaged. */
  boolean take(Path download) throws IOException {
    if (hasHash() && !names(download)) {
      Files.delete(download);
      return false;
    }
    try (var channel = FileChannel.open(download, WRITE)) {
      channel.force(true); // or after a power cut the receipt could vouch for zeros
    }
    Files.move(download, file);
    leaveReceipt();
    return true;
  }

  /** Not so if the cache was copied without its links. */
  private boolean hasHash() {
    return name().matches("\\p{XDigit}{40}|\\p{XDigit}{64}");
  }

  /** Large files go by SHA-256, and small ones by Git's SHA-1 or, on a mirror, the plain one. */
  @SuppressWarnings("deprecation")
  private boolean names(Path content) throws IOException {
    ByteSource bytes = MoreFiles.asByteSource(content);
    if (name().length() == SHA_256_DIGITS) {
      return isHash(Hashing.sha256(), bytes);
    }
    var gitHeader = ByteSource.wrap(("blob " + bytes.size() + "\0").getBytes(UTF_8));
    return isHash(Hashing.sha1(), ByteSource.concat(gitHeader, bytes))
        || isHash(Hashing.sha1(), bytes);
  }

  private boolean isHash(HashFunction function, ByteSource bytes) throws IOException {
    return bytes.hash(function).toString().equalsIgnoreCase(name());
  }

  /** A cache that cannot be written to is hashed at each use. */
  private void leaveReceipt() throws IOException {
    if (Files.isWritable(file.resolveSibling("."))) {
      Files.write(receipt(), new byte[0]);
    }
  }

  private Path receipt() throws IOException {
    return file.resolveSibling(
        ".%s-%s-%s.sound"
            .formatted(name(), Files.size(file), Files.getLastModifiedTime(file).toMillis()));
  }

  private String name() {
    return String.valueOf(file.getFileName());
  }
}

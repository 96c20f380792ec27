package org.roadsight.jobs.redaction;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.data.formats.Listing;

/**
 * Which file goes where. The audit lies beside the output, which so holds nothing but footage.
 *
 * @param others how many files are neither pictures nor videos
 */
record RedactPlan(List<Copy> copies, int others, Path auditFolder) {
  static RedactPlan of(Path in, Path out) {
    if (!Files.exists(in)) {
      throw new RoadsightException("There is no file or folder " + in + ". Check the path.");
    }
    Path audit = auditBeside(out);
    if (!Files.isDirectory(in)) {
      return new RedactPlan(List.of(single(in, out)), 0, audit);
    }
    if (real(out).startsWith(real(in)) || real(in).startsWith(real(out))) {
      throw new RoadsightException(
          "%s and %s overlap. Name an output folder apart from the originals.".formatted(in, out));
    }
    if (Files.isRegularFile(out)) {
      throw new RoadsightException(out + " is a file. Name a folder for the output of a folder.");
    }
    Listing listing = Listing.of(in, _ -> false);
    List<Copy> copies =
        listing.pictures().stream()
            .map(
                file ->
                    new Copy(
                        AuditRecord.link(in, file),
                        file,
                        out.resolve(in.relativize(file)),
                        isVideo(file)))
            .toList();
    if (copies.isEmpty()) {
      throw new RoadsightException(in + " holds no pictures or videos. Check the path.");
    }
    return new RedactPlan(copies, listing.files().size() - copies.size(), audit);
  }

  private static Copy single(Path in, Path out) {
    Path name = requireNonNull(in.getFileName());
    boolean intoFolder = Files.isDirectory(out) || MoreFiles.getFileExtension(out).isEmpty();
    Path target = intoFolder ? out.resolve(name) : out;
    if (real(target).equals(real(in))) {
      throw new RoadsightException(target + " is the original. Name another output.");
    }
    FootageKind promised = FootageKind.of(target);
    if (promised != FootageKind.OTHER && isVideo(in) != (promised == FootageKind.VIDEO)) {
      throw new RoadsightException(
          "Only one of %s and %s is named as a video. Give both the same ending."
              .formatted(in, target));
    }
    return new Copy(name.toString(), in, target, isVideo(in));
  }

  private static boolean isVideo(Path file) {
    return FootageKind.of(file) == FootageKind.VIDEO;
  }

  private static Path auditBeside(Path out) {
    Path named = out.normalize();
    if (named.toString().isEmpty() || named.endsWith("..")) {
      named = named.toAbsolutePath().normalize();
    }
    return named.resolveSibling(named.getFileName() + ".audit");
  }

  /** With links followed, as far as the path exists. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      Path absolute = path.toAbsolutePath();
      return real(requireNonNull(absolute.getParent())).resolve(absolute.getFileName()).normalize();
    }
  }
}

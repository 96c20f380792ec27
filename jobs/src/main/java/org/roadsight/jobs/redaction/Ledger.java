package org.roadsight.jobs.redaction;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.redaction.Region;

/**
 * Which outputs {@code redact} has begun and finished, and their audit records. By it a run goes on
 * where another stopped, and overwrites no file but its own.
 */
final class Ledger {
  private static final String BEGUN = "";

  /** {@code stamp} is a hash of the settings and of both files' sizes and times. */
  record Receipt(String target, Set<Region.Kind> sought, String stamp) {}

  interface Work {
    void write(Path output, Writer records) throws IOException;
  }

  private final Path auditFolder;
  private final Path folder;
  private final Object settings;
  private final Set<Region.Kind> sought;

  Ledger(Path auditFolder, List<Masking.Look> finders, List<Zone> zones) {
    this.auditFolder = auditFolder;
    this.folder = auditFolder.resolve(".ledger");
    this.settings = List.of(finders, zones);
    this.sought = finders.stream().map(Masking.Look::kind).collect(toUnmodifiableSet());
  }

  void refuseToOverwrite(Copy copy) {
    if (Files.exists(copy.target(), LinkOption.NOFOLLOW_LINKS)
        && receipt(target(copy)).read().isEmpty()) {
      throw new RoadsightException(
          copy.target()
              + " is already there, and was not written by redact. Move it away, or name another output.");
    }
  }

  /** An earlier output that is not written again would pass for one of this run's. */
  void refuseToMixWithLaxer(Stream<Copy> rewritten) {
    Set<String> targets = rewritten.map(this::target).collect(toUnmodifiableSet());
    List<Receipt> laxer =
        present()
            .filter(it -> !targets.contains(it.target()) && !it.sought().containsAll(sought))
            .toList();
    if (!laxer.isEmpty()) {
      throw new RoadsightException(
          "%,d of the earlier outputs, such as %s, had less masked than is asked now, and their originals are not given. Move them away, or name another output."
              .formatted(laxer.size(), auditFolder.resolve(laxer.getFirst().target()).normalize()));
    }
  }

  boolean isFinished(Copy copy) {
    return receipt(target(copy)).read().filter(it -> it.stamp().equals(stamp(copy))).isPresent();
  }

  /** The output appears whole or not at all. The next run reuses a draft that a kill left. */
  void write(Copy copy, Work work) {
    String target = target(copy);
    receipt(target).write(new Receipt(target, Set.of(), BEGUN));
    Path draft = copy.target().toAbsolutePath().resolveSibling("." + key(target) + ".part");
    try {
      Files.createDirectories(draft.getParent());
      try {
        try (Writer records = Files.newBufferedWriter(records(target))) {
          work.write(draft, records);
        }
        Files.move(draft, copy.target(), ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write " + copy.target() + ": " + e.getMessage(), e);
    }
    receipt(target).write(new Receipt(target, sought, stamp(copy)));
  }

  /** Where a small JPEG of this frame of the output belongs. */
  Path preview(Copy copy, int frame) {
    return auditFolder.resolve("previews").resolve(key(target(copy)) + "-" + frame + ".jpg");
  }

  /** Of every finished output that is still there, by name. */
  Stream<AuditRecord> records() {
    return present()
        .filter(it -> !it.stamp().equals(BEGUN))
        .flatMap(it -> lines(records(it.target())))
        .map(AuditRecord::parse);
  }

  private Stream<Receipt> present() {
    return Stream.ofNullable(folder.toFile().listFiles((_, name) -> name.endsWith(".json")))
        .flatMap(Arrays::stream)
        .flatMap(file -> new RecordFile<>(file.toPath(), Receipt.class).read().stream())
        .filter(it -> Files.exists(auditFolder.resolve(it.target())))
        .sorted(comparing(Receipt::target));
  }

  private String stamp(Copy copy) {
    File from = copy.original().toFile();
    File to = copy.target().toFile();
    return Sha256.ofValue(
        List.of(settings, from.length(), from.lastModified(), to.length(), to.lastModified()));
  }

  private String target(Copy copy) {
    return AuditRecord.link(auditFolder, copy.target());
  }

  private RecordFile<Receipt> receipt(String target) {
    return new RecordFile<>(folder.resolve(key(target) + ".json"), Receipt.class);
  }

  private Path records(String target) {
    return folder.resolve(key(target) + ".jsonl");
  }

  private static String key(String target) {
    return Sha256.ofValue(target).substring(0, 32);
  }

  @SuppressWarnings("StreamResourceLeak") // flatMap closes it
  private static Stream<String> lines(Path file) {
    try {
      return Files.lines(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file + ": " + e.getMessage(), e);
    }
  }
}

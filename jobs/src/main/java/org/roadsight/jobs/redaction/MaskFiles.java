package org.roadsight.jobs.redaction;

import com.google.common.collect.Sets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.RecordFile;
import org.roadsight.vision.decoding.CleanCopy;

/**
 * What is masked in each of a workspace's pictures. It is kept in a file beside the picture, so it
 * needs no database and leaves with the picture. One that nothing has looked at has no such file.
 */
public final class MaskFiles {
  /** {@code originals} are the pixel hashes of the pictures that became this one. */
  record Entry(Set<String> originals, Masking masking) {}

  private final Workspace workspace;
  private final FrameStore store;

  public MaskFiles(Workspace workspace) {
    this.workspace = workspace;
    this.store = workspace.frames();
  }

  /** Brings {@code reports/redaction} up to date. Empty if nothing has ever been masked. */
  public Optional<Audit> audit() {
    Path folder = workspace.reports().resolve("redaction");
    var frames = workspace.revisions().shown().stream().filter(it -> it.file() != null).toList();
    if (!Files.exists(folder) && frames.stream().noneMatch(it -> has(it.pixelHash()))) {
      return Optional.empty();
    }
    return Optional.of(
        Audit.write(
            folder,
            frames.stream()
                .map(
                    it ->
                        new AuditRecord(
                            it.source() + "/" + it.file(),
                            null,
                            AuditRecord.link(folder, store.pictureFile(it.pixelHash())),
                            it.width(),
                            it.height(),
                            of(it.pixelHash()).masking()))));
  }

  /** What is masked in this picture, and what looked for it. */
  public Masking masking(String pixelHash) {
    return of(pixelHash).masking();
  }

  /** Whether any part of this picture is masked. */
  public boolean isMasked(String pixelHash) {
    return !of(pixelHash).masking().masksNothing();
  }

  boolean has(String pixelHash) {
    return Files.exists(file(pixelHash).file());
  }

  Entry of(String pixelHash) {
    return file(pixelHash).read().orElseGet(() -> new Entry(Set.of(pixelHash), Masking.NONE));
  }

  /** Two originals that differ only under their masks become one picture. */
  synchronized void put(String pixelHash, Entry entry) {
    Set<String> others = file(pixelHash).read().map(Entry::originals).orElse(Set.of());
    file(pixelHash).write(new Entry(Sets.union(others, entry.originals()), entry.masking()));
  }

  /** Stores a masked picture, with its record. */
  void put(CleanCopy copy, Entry entry) {
    String hash = copy.picture().hash();
    put(hash, entry);
    store.putPicture(hash, copy.extension(), copy.file().array());
  }

  Path picture(String pixelHash) {
    return store.pictureFile(pixelHash);
  }

  private RecordFile<Entry> file(String pixelHash) {
    return new RecordFile<>(picture(pixelHash).resolveSibling(pixelHash + ".json"), Entry.class);
  }
}

package org.roadsight.jobs.redaction;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.roadsight.data.workspace.Revisions;
import org.roadsight.data.workspace.Workspace;

/** What is masked in each of a workspace's pictures. */
public final class MaskFiles {

  private final Workspace workspace;
  private final MaskStore store;

  public MaskFiles(Workspace workspace) {
    this.workspace = workspace;
    this.store = new MaskStore(workspace.folder());
  }

  /** Brings {@code reports/redaction} up to date. Empty if nothing has ever been masked. */
  public Optional<Audit> audit() {
    Path folder = workspace.reports().resolve("redaction");
    var frames = workspace.revisions().shown().stream().filter(it -> it.file() != null).toList();
    if (!Files.exists(folder) && frames.stream().noneMatch(it -> store.has(it.pixelHash()))) {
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
                            AuditRecord.link(folder, store.picture(it.pixelHash())),
                            it.width(),
                            it.height(),
                            store.of(it.pixelHash()).masking()))));
  }

  /** What is masked in this picture, and what looked for it. */
  public Masking masking(String pixelHash) {
    return store.of(pixelHash).masking();
  }

  /** Whether any part of this picture is masked. */
  public boolean isMasked(String pixelHash) {
    return !store.of(pixelHash).masking().masksNothing();
  }

  /** The pixel hashes of the stored pictures, by those of the originals that became them. */
  public Map<String, String> storedByOriginal() {
    Map<String, String> index = new HashMap<>();
    workspace.revisions().shown().stream()
        .map(Revisions.Shown::pixelHash)
        .filter(store::has)
        .forEach(hash -> store.of(hash).originals().forEach(it -> index.putIfAbsent(it, hash)));
    return index;
  }
}

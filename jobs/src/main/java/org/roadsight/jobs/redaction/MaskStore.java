package org.roadsight.jobs.redaction;

import com.google.common.collect.Sets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.roadsight.core.files.RecordFile;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.vision.decoding.CleanCopy;

/**
 * What is masked in each picture. It is kept in a file beside the picture, so it needs no database
 * and leaves with the picture. One that nothing has looked at has no such file.
 */
final class MaskStore {
  /** {@code originals} are the pixel hashes of the pictures that became this one. */
  record Entry(Set<String> originals, Masking masking) {}

  private final PictureStore pictures;

  MaskStore(Path workspace) {
    this.pictures = PictureStore.in(workspace);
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
    pictures.put(hash, copy.extension(), copy.file().array());
  }

  Path picture(String pixelHash) {
    return pictures.file(pixelHash);
  }

  private RecordFile<Entry> file(String pixelHash) {
    return new RecordFile<>(picture(pixelHash).resolveSibling(pixelHash + ".json"), Entry.class);
  }
}

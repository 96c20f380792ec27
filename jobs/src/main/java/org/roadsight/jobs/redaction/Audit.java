package org.roadsight.jobs.redaction;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.vision.redaction.Region;

/**
 * A folder with a record of each frame and the contact sheets, and their sums.
 *
 * @param faces regions masked as faces, which errs on the side of too many
 * @param texts regions masked as text or plates
 */
public record Audit(long frames, long faces, long texts, Path records, Path contactSheet) {
  private static final int PICTURES_PER_SHEET = 120;

  /** Replaces the audit in this folder. It holds one sheet's records in memory at a time. */
  static Audit write(Path folder, Stream<AuditRecord> records) {
    Path file = folder.resolve("audit.jsonl");
    var sheets = new Sheets(folder);
    AtomicFiles.write(
        file,
        draft -> {
          try (var lines = Files.newBufferedWriter(draft)) {
            for (var all = records.iterator(); all.hasNext(); ) {
              AuditRecord record = all.next();
              lines.write(record.line());
              sheets.accept(record);
            }
          }
          sheets.finish();
        });
    return new Audit(
        sheets.frames,
        sheets.regions.count(Region.Kind.FACE),
        sheets.regions.count(Region.Kind.TEXT),
        file,
        folder.resolve(ContactSheet.name(1)));
  }

  private static final class Sheets implements Consumer<AuditRecord> {
    private final Path folder;
    private final List<AuditRecord> page = new ArrayList<>();
    private final Multiset<Region.Kind> regions = EnumMultiset.create(Region.Kind.class);
    private long frames;
    private int number = 1;

    Sheets(Path folder) {
      this.folder = folder;
    }

    @Override
    public void accept(AuditRecord record) {
      frames++;
      record.masking().regions().forEach(region -> regions.add(region.kind()));
      if (record.picture() != null) {
        if (page.size() == PICTURES_PER_SHEET) {
          ContactSheet.write(folder, number++, page, true);
          page.clear();
        }
        page.add(record);
      }
    }

    /** Writes the last sheet, and removes those that a longer audit left. */
    void finish() throws IOException {
      ContactSheet.write(folder, number, page, false);
      while (Files.deleteIfExists(folder.resolve(ContactSheet.name(number + 1)))) {
        number++;
      }
    }
  }
}

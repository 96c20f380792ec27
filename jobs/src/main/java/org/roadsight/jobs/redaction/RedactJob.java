package org.roadsight.jobs.redaction;

import static java.util.stream.Gatherers.mapConcurrent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.DiskCache;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * Writes a redacted copy of a picture, a video or a folder of them, with no workspace.
 *
 * <ul>
 *   <li>Names are kept. Only pixels are copied: no metadata, no sound and no other file.
 *   <li>It overwrites nothing that it did not write. An unreadable file is left out, by name.
 *   <li>It can be killed and run again, and then does what is left.
 * </ul>
 */
public final class RedactJob {
  private static final long CACHE_BYTES = 1L << 30;

  /** {@code unchanged} files had been redacted in the same way before. */
  public record Result(int written, int unchanged, List<LeftOut> setAside, Audit audit) {}

  public record LeftOut(String file, String reason) {}

  private final Supplier<Gate> gates;
  private final List<Zone> zones;
  private final Progress progress;

  /** It opens a gate once the paths are checked, and closes it. */
  public RedactJob(Supplier<Gate> gates, List<Zone> zones, Progress progress) {
    this.gates = gates;
    this.zones = List.copyOf(zones);
    this.progress = progress;
  }

  public Result run(Path in, Path out) {
    RedactPlan plan = RedactPlan.of(in, out);
    Path folder = plan.auditFolder();
    try (Gate gate = gates.get()) {
      var ledger = new Ledger(folder, gate.finders(), zones);
      plan.copies().forEach(ledger::refuseToOverwrite);
      ledger.refuseToMixWithLaxer(plan.copies().stream());
      if (plan.others() > 0) {
        progress.note(
            "Files that are neither pictures nor videos are not copied: %,d.", plan.others());
      }
      try (var _ = FolderLock.tryTake(folder).orElseThrow(() -> busy(out))) {
        List<Copy> pending = plan.copies().stream().filter(it -> !ledger.isFinished(it)).toList();
        var copier = new Copier(gate, zones, ledger, folder);
        List<LeftOut> leftOut = new ArrayList<>(pictures(pending, copier));
        pending.stream()
            .filter(Copy::video)
            .forEach(it -> video(it, copier).ifPresent(leftOut::add));
        if (leftOut.size() == plan.copies().size()) {
          throw new RoadsightException(
              "Nothing could be redacted. %s: %s."
                  .formatted(leftOut.getFirst().file(), leftOut.getFirst().reason()));
        }
        return new Result(
            pending.size() - leftOut.size(),
            plan.copies().size() - pending.size(),
            leftOut,
            Audit.write(folder, ledger.records()));
      }
    }
  }

  private List<LeftOut> pictures(List<Copy> pending, Copier copier) {
    List<Copy> pictures = pending.stream().filter(it -> !it.video()).toList();
    List<LeftOut> leftOut = new ArrayList<>();
    if (!pictures.isEmpty()) {
      try (var meter = progress.start("Redacting pictures", pictures.size())) {
        pictures.stream()
            .gather(mapConcurrent(Copier.AT_ONCE, it -> attempt(it, () -> copier.picture(it))))
            .forEach(
                fault -> {
                  fault.ifPresent(leftOut::add);
                  meter.advance(1);
                });
      }
    }
    return leftOut;
  }

  private Optional<LeftOut> video(Copy copy, Copier copier) {
    Path cache = copier.auditFolder().resolve(".found");
    Optional<LeftOut> fault =
        attempt(copy, () -> copier.video(copy, new DiskCache(cache, CACHE_BYTES), progress));
    if (fault.isEmpty()) {
      Purge.folder(cache);
    }
    return fault;
  }

  private static Optional<LeftOut> attempt(Copy copy, Runnable work) {
    try {
      work.run();
      return Optional.empty();
    } catch (UnreadablePictureException e) {
      return Optional.of(new LeftOut(copy.name(), e.reason()));
    }
  }

  private static RoadsightException busy(Path out) {
    return new RoadsightException("Another redact is writing to " + out + ". Wait until it ends.");
  }
}

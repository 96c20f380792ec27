package org.roadsight.jobs.redaction;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Revisions.Shown;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.CleanCopy;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

/**
 * Masks stored pictures that fall short of a gate or of their camera's zones, and purges the old
 * pixels. It works on the stored picture, so it needs no original and can never unmask. The caller
 * must hold the frames' lock.
 */
public final class Remasking {
  private static final int PICTURES_PER_COMMIT = 32;

  /** A stored picture, with the zones of all the frames that show it. */
  private record Task(String hash, List<Zone> zones) {}

  private record Revised(String old, String hash, Sketch sketch) {}

  private final Workspace workspace;
  private final MaskStore files;
  private final Progress progress;

  public Remasking(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.files = new MaskStore(workspace.folder());
    this.progress = progress;
  }

  /** Returns how many pictures changed. */
  public int run(Gate gate, Predicate<Shown> chosen) {
    return run(gate, workspace.revisions().shown().stream().filter(chosen), List.of());
  }

  /** Likewise for parts of one frame that a person has picked out. */
  public int add(String frameId, List<Box> parts) {
    List<Zone> extra = Lists.transform(parts, box -> Zone.of(Zone.Kind.MASK, "", box));
    var shown =
        workspace.frames().scene(frameId).stream()
            .map(Scene::frame)
            .map(
                it ->
                    new Shown(
                        it.pixelHash(),
                        it.source(),
                        it.file(),
                        it.camera(),
                        it.width(),
                        it.height()));
    return run(Gate.none(), shown, extra);
  }

  private int run(Gate gate, Stream<Shown> chosen, List<Zone> extra) {
    Map<String, Camera> cameras = workspace.cameras().all();
    List<Task> pending =
        chosen
            .collect(groupingBy(Shown::pixelHash, LinkedHashMap::new, toList()))
            .entrySet()
            .stream()
            .map(
                it ->
                    new Task(
                        it.getKey(),
                        Stream.concat(zones(it.getValue(), cameras).stream(), extra.stream())
                            .toList()))
            .filter(task -> isPending(task, gate))
            .toList();
    if (pending.isEmpty()) {
      return 0;
    }
    int changed = 0;
    try (var meter = progress.start("Masking stored frames", pending.size())) {
      for (List<Task> batch : Lists.partition(pending, PICTURES_PER_COMMIT)) {
        List<Revised> revised =
            batch.parallelStream().flatMap(it -> mask(it, gate).stream()).toList();
        if (changed == 0 && !revised.isEmpty()) {
          // First, since a run after a kill could no longer tell that there were old pixels.
          Purge.derivedPixels(workspace);
        }
        commit(revised);
        changed += revised.size();
        meter.advance(batch.size());
      }
    } finally {
      workspace.removals().sweep();
    }
    if (changed > 0) {
      // Again, since a running job could read the old pictures until the sweep.
      Purge.derivedPixels(workspace);
      progress.note(
          "Stored pictures masked again: %,d. Their old pixels, cached features and the pictures in reports are gone.",
          changed);
    }
    return changed;
  }

  /** Says how many of these frames have masks that the gate and their cameras no longer ask for. */
  public void noteKeptMasks(Gate gate, Predicate<Shown> chosen) {
    Map<String, Camera> cameras = workspace.cameras().all();
    var kinds = Lists.transform(gate.finders(), Masking.Look::kind);
    long kept =
        workspace.revisions().shown().stream()
            .filter(it -> it.file() != null && chosen.test(it))
            .filter(
                it -> {
                  Masking masking = files.of(it.pixelHash()).masking();
                  return !masking.regions().stream()
                          .allMatch(region -> kinds.contains(region.kind()))
                      || !zones(List.of(it), cameras).containsAll(masking.zones(Zone.Kind.MASK));
                })
            .count();
    if (kept > 0) {
      progress.note(
          "Frames that keep the masks of an earlier import: %,d. To unmask them, take them out with import --remove first.",
          kept);
    }
  }

  private boolean isPending(Task task, Gate gate) {
    Masking earlier = files.of(task.hash()).masking();
    return !gate.accepts(earlier, possible(task.zones(), earlier))
        && Files.exists(files.picture(task.hash()));
  }

  /** Empty if there was nothing more to mask. */
  private Optional<Revised> mask(Task task, Gate gate) {
    MaskStore.Entry earlier = files.of(task.hash());
    Picture stored = PictureFiles.read(files.picture(task.hash()));
    Masking masking =
        gate.inspect(stored, possible(task.zones(), earlier.masking()), earlier.masking());
    var entry = new MaskStore.Entry(earlier.originals(), masking);
    if (masking.masksNothing() || masking.masksTheSameAs(earlier.masking())) {
      files.put(task.hash(), entry);
      return Optional.empty();
    }
    CleanCopy copy = CleanCopy.jpeg(masking.apply(stored));
    files.put(copy, entry);
    Sketch sketch = Sketch.of(Luma.of(copy.picture()));
    return Optional.of(new Revised(task.hash(), copy.picture().hash(), sketch));
  }

  private void commit(List<Revised> revised) {
    Map<String, byte[]> sketches = new HashMap<>();
    Map<String, String> hashes = new HashMap<>();
    for (Revised one : revised) {
      sketches.put(one.hash(), one.sketch().bytes());
      hashes.put(one.old(), one.hash());
    }
    workspace.sketches().put(sketches);
    workspace.revisions().replace(hashes);
  }

  /** Without new zones to keep where text is masked already: only the original has that text. */
  private static List<Zone> possible(List<Zone> zones, Masking earlier) {
    return zones.stream()
        .filter(
            it ->
                it.kind() != Zone.Kind.KEEP
                    || !earlier.soughtText()
                    || earlier.zones().contains(it))
        .toList();
  }

  private static List<Zone> zones(List<Shown> frames, Map<String, Camera> cameras) {
    return frames.stream()
        .map(it -> it.camera() == null ? null : cameras.get(it.camera()))
        .filter(Objects::nonNull)
        .flatMap(camera -> camera.zones().stream())
        .toList();
  }
}

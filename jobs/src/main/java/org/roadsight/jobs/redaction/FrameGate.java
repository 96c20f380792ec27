package org.roadsight.jobs.redaction;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.CleanCopy;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.redaction.Carrying;
import org.roadsight.vision.redaction.Region;

/**
 * The gate as it stands before a workspace, for any number of threads. An original that is already
 * there keeps the masks that it has, under whatever name and options it comes again.
 */
public final class FrameGate {
  /** The frames of a video that are searched besides one that is kept: one before, one after. */
  private static final int NEIGHBOUR = 2;

  /** {@code revealed} tells whether a new zone to keep has replaced masks on text. */
  public record Passed(CleanCopy copy, boolean revealed) {}

  private final Gate gate;
  private final MaskStore files;
  private final Map<String, String> storedByOriginal;

  /** The map is {@link MaskFiles#storedByOriginal}. */
  public FrameGate(Gate gate, Path workspace, Map<String, String> storedByOriginal) {
    this.gate = gate;
    this.files = new MaskStore(workspace);
    this.storedByOriginal = storedByOriginal;
  }

  /**
   * Gives the picture to store, and records what is masked in it.
   *
   * @param unmasked the copy to store if there is nothing to mask
   * @param neighbours the frames of its video, by how many steps later they are
   */
  public Passed pass(
      Picture original,
      Supplier<CleanCopy> unmasked,
      List<Zone> zones,
      IntFunction<Optional<Picture>> neighbours) {
    String stored = storedByOriginal.get(original.hash());
    Masking earlier = stored == null ? Masking.NONE : files.of(stored).masking();
    if (stored != null && gate.accepts(earlier, zones) && Files.exists(files.picture(stored))) {
      return new Passed(PictureFiles.readOriginal(files.picture(stored)).cleanCopy(), false);
    }
    Masking masking = inspect(original, zones, earlier, neighbours);
    boolean revealed =
        earlier.soughtText() && !earlier.zones().containsAll(masking.zones(Zone.Kind.KEEP));
    CleanCopy copy =
        masking.masksNothing() ? unmasked.get() : CleanCopy.jpeg(masking.apply(original));
    if (!masking.equals(Masking.NONE)) {
      files.put(copy.picture().hash(), new MaskStore.Entry(Set.of(original.hash()), masking));
    }
    return new Passed(copy, revealed);
  }

  private Masking inspect(
      Picture original,
      List<Zone> zones,
      Masking earlier,
      IntFunction<Optional<Picture>> neighbours) {
    Map<Integer, Picture> pictures = new TreeMap<>(Map.of(0, original));
    if (!earlier.finders().containsAll(gate.finders())) {
      for (int step : new int[] {-NEIGHBOUR, NEIGHBOUR}) {
        neighbours.apply(step).ifPresent(it -> pictures.put(step, it));
      }
    }
    List<Masking> found = new ArrayList<>(Collections.nCopies(2 * NEIGHBOUR + 1, Masking.NONE));
    pictures.entrySet().parallelStream()
        .map(it -> Map.entry(it.getKey(), gate.inspect(it.getValue(), zones, earlier)))
        .forEachOrdered(it -> found.set(NEIGHBOUR + it.getKey(), it.getValue()));
    List<List<Region>> regions = found.stream().map(Masking::regions).toList();
    return found.get(NEIGHBOUR).with(Carrying.to(NEIGHBOUR, regions));
  }
}

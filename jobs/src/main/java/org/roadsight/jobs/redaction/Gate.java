package org.roadsight.jobs.redaction;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Masking.Look;
import org.roadsight.vision.redaction.Finder;
import org.roadsight.vision.redaction.Region;

/**
 * Masks faces, number plates and text in pictures.
 *
 * <ul>
 *   <li>It opens with every finder that was asked for, or not at all.
 *   <li>Any number of threads may use it, and each works on one core. It needs no workspace.
 * </ul>
 */
public final class Gate implements AutoCloseable {
  private final Map<Look, Finder> finders;
  private final Map<Region.Kind, Path> files;

  /** Closing a model while it runs would crash the process. */
  private final ReadWriteLock use = new ReentrantReadWriteLock();

  private Gate(Map<Look, Finder> finders, Map<Region.Kind, Path> files) {
    this.files = files;
    this.finders = finders;
  }

  /** Looks for nothing, and masks only zones. */
  public static Gate none() {
    return new Gate(Map.of(), Map.of());
  }

  /** The like of the gate that has these {@link #files}. */
  public static Gate of(Map<Region.Kind, Path> files) {
    Map<Look, Finder> finders = new LinkedHashMap<>();
    new TreeMap<>(files).forEach((kind, file) -> add(kind, file, finders));
    return new Gate(finders, files);
  }

  /** A model is a file, a folder or a hub name. Null stands for the default. */
  public static Gate open(
      Set<Target> targets, @Nullable String faceModel, @Nullable String textModel, Hub hub) {
    Map<Look, Finder> finders = new LinkedHashMap<>();
    Map<Region.Kind, Path> located = new EnumMap<>(Region.Kind.class);
    List<String> faults = new ArrayList<>();
    for (Region.Kind kind :
        Sets.immutableEnumSet(targets.stream().map(Target::kind).collect(toSet()))) {
      FinderFiles files = FinderFiles.of(kind);
      try {
        Path file = files.locate(kind == Region.Kind.FACE ? faceModel : textModel, hub);
        add(kind, file, finders);
        located.put(kind, file);
      } catch (RoadsightException e) {
        faults.add(files.waysOut(e));
      }
    }
    if (!faults.isEmpty()) {
      finders.values().forEach(Finder::close);
      String possible =
          Sets.immutableEnumSet(targets).stream()
              .filter(it -> finders.keySet().stream().anyMatch(look -> look.kind() == it.kind()))
              .map(it -> Ascii.toLowerCase(it.name()))
              .collect(joining(","));
      throw new RoadsightException(
          "%sNothing was stored. To do without, and leave that unmasked, add --redact %s."
              .formatted(String.join("", faults), possible.isEmpty() ? "none" : possible));
    }
    return new Gate(finders, located);
  }

  private static void add(Region.Kind kind, Path file, Map<Look, Finder> finders) {
    finders.put(new Look(kind, Sha256.ofFile(file)), Finder.open(file, kind));
  }

  /** The picture with all that is found in it masked. The zones are those of its camera. */
  public Picture redact(Picture picture, List<Zone> zones) {
    return inspect(picture, zones, Masking.NONE).apply(picture);
  }

  /** Adds to what is already masked in this picture. A finder that has looked is not run again. */
  public Masking inspect(Picture original, List<Zone> zones, Masking earlier) {
    List<Look> looks = new ArrayList<>(earlier.finders());
    List<Region> regions = new ArrayList<>(earlier.regions());
    use.readLock().lock();
    try {
      finders.forEach(
          (look, finder) -> {
            if (!looks.contains(look)) {
              looks.add(look);
              regions.addAll(finder.find(original));
            }
          });
    } finally {
      use.readLock().unlock();
    }
    return new Masking(looks, regions, earlier.zones()).in(zones);
  }

  /** Whether {@link #inspect} would add nothing to this. */
  public boolean accepts(Masking masking, List<Zone> zones) {
    return masking.finders().containsAll(finders.keySet()) && masking.in(zones).equals(masking);
  }

  public List<Look> finders() {
    return List.copyOf(finders.keySet());
  }

  /** Those of its finders. */
  public Map<Region.Kind, Path> files() {
    return files;
  }

  @Override
  public void close() {
    use.writeLock().lock();
    try {
      finders.values().forEach(Finder::close);
    } finally {
      use.writeLock().unlock();
    }
  }
}

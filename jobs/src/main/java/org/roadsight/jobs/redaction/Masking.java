package org.roadsight.jobs.redaction;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.Stream;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.redaction.Canvas;
import org.roadsight.vision.redaction.Region;

/**
 * What is masked in one picture, and what looked for it.
 *
 * @param zones to mask and to keep. Only text is spared in a zone to keep.
 */
public record Masking(List<Look> finders, List<Region> regions, List<Zone> zones) {
  /** Nothing looked, and nothing is masked. */
  public static final Masking NONE = new Masking(List.of(), List.of(), List.of());

  /** A finder, by the SHA-256 of its file. */
  public record Look(Region.Kind kind, String sha256) {}

  public Masking {
    finders = List.copyOf(finders);
    regions = List.copyOf(regions);
    zones = List.copyOf(zones);
  }

  public boolean masksNothing() {
    return regions.isEmpty() && zones(Zone.Kind.MASK).isEmpty();
  }

  /** The picture with these masks on it. */
  public Picture apply(Picture original) {
    if (masksNothing()) {
      return original;
    }
    var canvas = new Canvas(original);
    zones(Zone.Kind.MASK).forEach(zone -> canvas.mask(zone.bounds(), zone::contains));
    List<Zone> kept = zones(Zone.Kind.KEEP);
    regions.stream()
        .sorted(comparingDouble(region -> -region.box().area()))
        .forEach(
            region ->
                canvas.mask(
                    region.box(),
                    region.kind() == Region.Kind.TEXT && !kept.isEmpty()
                        ? (x, y) -> kept.stream().noneMatch(zone -> zone.contains(x, y))
                        : (_, _) -> true));
    return canvas.finish();
  }

  /** With these zones to mask as well, and with these zones to keep in the place of its own. */
  Masking in(List<Zone> asked) {
    Stream<Zone> masked =
        Stream.concat(zones.stream(), asked.stream()).filter(it -> it.kind() == Zone.Kind.MASK);
    Stream<Zone> kept = asked.stream().filter(it -> it.kind() == Zone.Kind.KEEP && soughtText());
    return new Masking(finders, regions, Stream.concat(masked, kept).distinct().toList());
  }

  boolean masksTheSameAs(Masking other) {
    return regions.equals(other.regions) && zones.equals(other.zones);
  }

  Masking with(List<Region> newRegions) {
    return new Masking(finders, newRegions, zones);
  }

  List<Zone> zones(Zone.Kind kind) {
    return zones.stream().filter(zone -> zone.kind() == kind).toList();
  }

  boolean soughtText() {
    return finders.stream().anyMatch(look -> look.kind() == Region.Kind.TEXT);
  }
}

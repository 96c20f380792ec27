package org.roadsight.data.incidents;

import static java.util.Comparator.comparing;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One event on one camera.
 *
 * @param signs every hazard that has been part of it, the gravest first
 * @param announced when it last rang
 * @param decisions those that have not been undone, in order
 * @param outdated how many of them were made before it last escalated
 * @param version counts decisions, undoings and escalations: what an operator must not miss
 */
public record Incident(
    String id,
    String camera,
    List<Sign> signs,
    Instant opened,
    @Nullable Instant closed,
    Instant announced,
    List<Decision> decisions,
    int outdated,
    int version) {
  /** A hazard, and when it went if it has. */
  public record Sign(String hazard, @Nullable Instant cleared) {}

  public Incident {
    signs = signs.stream().sorted(comparing(Sign::hazard, Kinship.GRAVEST_FIRST)).toList();
    decisions = List.copyOf(decisions);
  }

  static Incident opening(String camera, String hazard, Instant time) {
    String key = String.join("\n", camera, hazard, time.toString());
    String id = Hashing.sha256().hashString(key, StandardCharsets.UTF_8).toString();
    var signs = List.of(new Sign(hazard, null));
    return new Incident(id.substring(0, 16), camera, signs, time, null, time, List.of(), 0, 0);
  }

  public boolean open() {
    return closed == null;
  }

  /** All that it has shown, the gravest first. */
  public List<String> hazards() {
    return signs.stream().map(Sign::hazard).toList();
  }

  /** Those that have not cleared. */
  public List<String> showing() {
    return signs.stream().filter(it -> it.cleared() == null).map(Sign::hazard).toList();
  }

  /** Whoever judges or closes an incident has acknowledged it too. */
  public Optional<Decision> acknowledgement() {
    return current().filter(it -> it.kind() != Decision.Kind.SNOOZE).findFirst();
  }

  /** The end of the last snooze, which may be past. */
  public Optional<Instant> snoozedUntil() {
    return current().flatMap(it -> Stream.ofNullable(it.until())).reduce((_, later) -> later);
  }

  public Optional<Decision> verdict() {
    return current().filter(Decision::judges).reduce((_, later) -> later);
  }

  /** Whether it stands marked as false. */
  public boolean dismissed() {
    return verdict().filter(it -> it.kind() == Decision.Kind.FALSE).isPresent();
  }

  /** Whether it is open and waits for an operator. */
  public boolean ringing(Instant now) {
    return open() && acknowledgement().isEmpty() && snoozedUntil().filter(now::isBefore).isEmpty();
  }

  Incident with(Sign sign) {
    Stream<Sign> others = signs.stream().filter(it -> !it.hazard().equals(sign.hazard()));
    List<Sign> all = Stream.concat(others, Stream.of(sign)).toList();
    return new Incident(id, camera, all, opened, closed, announced, decisions, outdated, version);
  }

  Incident closedAt(@Nullable Instant time) {
    return new Incident(id, camera, signs, opened, time, announced, decisions, outdated, version);
  }

  Incident announcedAt(Instant time) {
    return new Incident(id, camera, signs, opened, closed, time, decisions, outdated, version);
  }

  Incident escalatedAt(Instant time) {
    return new Incident(
        id, camera, signs, opened, closed, time, decisions, decisions.size(), version + 1);
  }

  Incident withDecisions(List<Decision> standing) {
    int old = Math.min(outdated, standing.size());
    return new Incident(id, camera, signs, opened, closed, announced, standing, old, version + 1);
  }

  private Stream<Decision> current() {
    return decisions.stream().skip(outdated);
  }
}

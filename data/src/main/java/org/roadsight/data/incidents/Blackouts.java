package org.roadsight.data.incidents;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to say that cameras have gone blind or see again. One notice names all that are due,
 * and notices keep their distance, so a network that drops makes no storm. A camera that flaps must
 * see for longer each time before it counts as back. It is for one thread at a time.
 */
public final class Blackouts {
  private static final int MOST_DOUBLINGS = 6;

  /** {@code blind} gives each newly blind camera's reason. */
  public record Notice(Instant time, SortedMap<String, String> blind, List<String> seeing) {}

  private static final class Spell {
    @Nullable String reason;
    Instant since = Instant.EPOCH;
    Duration blindBefore = Duration.ZERO;
    boolean announced;
    int relapses;

    Duration blindFor(Instant now) {
      return reason == null ? blindBefore : blindBefore.plus(Duration.between(since, now));
    }
  }

  private final Duration patience;
  private final Map<String, Spell> spells = new HashMap<>();
  private Instant lastNotice = Instant.EPOCH;

  /** {@code announced} gives the reasons of those that were last said to be blind. */
  public Blackouts(Rules rules, Map<String, String> announced, Instant now) {
    this.patience = rules.blindAfter();
    announced.forEach((camera, reason) -> blind(camera, reason, now));
    spells.values().forEach(spell -> spell.announced = true);
  }

  public void blind(String camera, String reason, Instant now) {
    Spell spell = spells.computeIfAbsent(camera, _ -> new Spell());
    spell.since = spell.reason == null ? now : spell.since;
    spell.reason = reason;
  }

  public void seeing(String camera, Instant now) {
    Spell spell = spells.get(camera);
    if (spell != null && spell.reason != null) {
      spell.blindBefore = spell.blindFor(now);
      spell.reason = null;
      spell.since = now;
    }
  }

  public Optional<Notice> due(Instant now) {
    if (now.isBefore(lastNotice.plus(patience))) {
      return Optional.empty();
    }
    SortedMap<String, String> blind = new TreeMap<>();
    List<String> seeing = new ArrayList<>();
    spells.forEach(
        (camera, spell) -> {
          if (spell.reason != null) {
            if (!spell.announced && spell.blindFor(now).compareTo(patience) >= 0) {
              spell.announced = true;
              blind.put(camera, spell.reason);
            }
          } else if (hasSeenFor(spell, spell.announced ? spell.relapses : 0, now)) {
            if (spell.announced) {
              seeing.add(camera);
              spell.relapses = Math.min(spell.relapses + 1, MOST_DOUBLINGS);
            }
            spell.announced = false;
            spell.blindBefore = Duration.ZERO;
          }
        });
    spells.values().removeIf(it -> it.reason == null && hasSeenFor(it, MOST_DOUBLINGS + 1, now));
    if (blind.isEmpty() && seeing.isEmpty()) {
      return Optional.empty();
    }
    lastNotice = now;
    return Optional.of(new Notice(now, blind, seeing.stream().sorted().toList()));
  }

  private boolean hasSeenFor(Spell spell, int doublings, Instant now) {
    return !now.isBefore(spell.since.plus(patience.multipliedBy(1L << doublings)));
  }
}

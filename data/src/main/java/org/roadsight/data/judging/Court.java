package org.roadsight.data.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.roadsight.core.progress.Progress;

/**
 * A judge with a memory. Verdicts are stored as they arrive, so no answer is heard twice, and a
 * judge that has nothing new to hear is not loaded. One that failed is asked again next time.
 *
 * @param folder holds a file of verdicts for each judge
 * @param fallback for a judge that may be too small to follow a rubric: how to ask it then
 */
public record Court(Judge judge, Optional<Judge> fallback, Path folder, Progress progress) {
  /**
   * A verdict on every hearing.
   *
   * @param caveats sentences on how far the judge can be trusted
   */
  public record Session(Map<Hearing, Verdict> verdicts, Set<String> caveats) {
    public static final Session NONE = new Session(Map.of(), Set.of());
  }

  public Session hear(Collection<Hearing> hearings) {
    var session = new Session(new HashMap<>(), new LinkedHashSet<>());
    hearings.stream()
        .distinct()
        .collect(groupingBy(Hearing::rubric, TreeMap::new, toList()))
        .forEach(
            (rubric, some) -> {
              List<Verdict> verdicts = verdicts(fitFor(rubric, session.caveats()), some);
              Streams.forEachPair(some.stream(), verdicts.stream(), session.verdicts()::put);
            });
    return session;
  }

  private Judge fitFor(Rubric rubric, Set<String> caveats) {
    List<Hearing> controls = Controls.under(rubric);
    if (fallback.isEmpty() || Controls.misjudged(verdicts(judge, controls)) == 0) {
      return judge;
    }
    caveats.add(
        "%s does not follow the rubric, so it was asked \"yes or no?\" and its odds were taken."
            .formatted(judge.name()));
    int misjudged = Controls.misjudged(verdicts(fallback.get(), controls));
    if (misjudged > 0) {
      caveats.add(
          "%s misjudged %d of %d control answers that are plainly right or wrong. Do not rely on the judged scores: use a larger judge."
              .formatted(judge.name(), misjudged, controls.size()));
    }
    return fallback.get();
  }

  private List<Verdict> verdicts(Judge asked, List<Hearing> hearings) {
    String name = Hashing.sha256().hashString(asked.fingerprint(), UTF_8).toString();
    var journal = new Journal<>(folder.resolve(name.substring(0, 16) + ".jsonl"), Verdict.class);
    Map<Hearing, Verdict> known = new HashMap<>();
    journal.read().stream()
        .filter(it -> it.prompt().equals(asked.prompt(it.hearing())))
        .forEach(it -> known.put(it.hearing(), it));
    List<Hearing> open = hearings.stream().filter(it -> !known.containsKey(it)).toList();
    if (!open.isEmpty()) {
      try (Progress.Meter meter = progress.start("Judging with " + asked.name(), open.size())) {
        asked.hear(
            open,
            verdicts -> {
              journal.add(verdicts.stream().filter(Verdict::settled).toList());
              verdicts.forEach(it -> known.put(it.hearing(), it));
              meter.advance(verdicts.size());
            });
      }
    }
    return hearings.stream().map(it -> requireNonNull(known.get(it))).toList();
  }
}

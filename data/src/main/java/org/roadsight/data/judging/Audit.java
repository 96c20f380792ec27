package org.roadsight.data.judging;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * A random sample of verdicts, and what each of several people thinks of each (MITS 3.4). The
 * sample never changes. Opinions may be added from any process, and a person's latest one counts
 * until it is taken back.
 */
public final class Audit {
  private static final String PLAN = "sample.json";

  /** Verdicts go by their place in the sample, counted from 1. */
  public record Opinion(String auditor, int verdict, boolean reasonable, String comment) {}

  /** Where a line of the journal came from. */
  private enum Act {
    READ_FROM_SHEET,
    /** No new opinion: it tells a sheet that is out of date from one that was changed. */
    WRITTEN_TO_SHEET,
    GIVEN,
    TAKEN_BACK
  }

  private record Line(Opinion opinion, Act act, Instant time) {}

  /** An opinion that counts, and when it was given or its sheet was read. */
  public record Standing(Opinion opinion, Instant time) {}

  record Plan(List<String> auditors, int population, long seed, List<Ruling> sample) {}

  private final Plan plan;
  private final Journal<Line> journal;

  private Audit(Path folder, Plan plan) {
    this.plan = plan;
    this.journal = new Journal<>(folder.resolve("opinions.jsonl"), Line.class);
  }

  /** Draws from the verdicts that gave a score, each with the same chance. */
  public static Audit draw(
      Path folder, List<Ruling> rulings, int size, List<String> auditors, long seed) {
    List<Ruling> scored = new ArrayList<>(rulings);
    scored.removeIf(it -> it.score() == null);
    Collections.shuffle(scored, new Random(seed));
    var plan = new Plan(auditors, scored.size(), seed, scored.stream().limit(size).toList());
    AtomicFiles.write(folder.resolve(PLAN), JsonMapper.shared().writeValueAsBytes(plan));
    return new Audit(folder, plan);
  }

  /** The one that was drawn into this folder, if one was. */
  public static Optional<Audit> in(Path folder) {
    Path file = folder.resolve(PLAN);
    try {
      return Optional.of(file)
          .filter(Files::exists)
          .map(it -> new Audit(folder, JsonMapper.shared().readValue(it, Plan.class)));
    } catch (JacksonException e) {
      throw new RoadsightException(file + " is damaged. Restore it, or move its folder away.", e);
    }
  }

  public List<String> auditors() {
    return plan.auditors();
  }

  public List<Ruling> sample() {
    return plan.sample();
  }

  /** How many verdicts the sample was drawn from. */
  public int population() {
    return plan.population();
  }

  /** Takes in what a sheet says. */
  public void add(List<Opinion> given) {
    record(given, Act.READ_FROM_SHEET);
  }

  public void give(Opinion opinion) {
    record(List.of(opinion), Act.GIVEN);
  }

  /** The auditor's opinion before this one counts again, if there was one. */
  public void takeBack(Opinion opinion) {
    record(List.of(opinion), Act.TAKEN_BACK);
  }

  /** By verdict. An auditor is only ever shown their own. */
  public Map<Integer, Opinion> opinionsOf(String auditor) {
    return standingOf(auditor).stream()
        .map(Standing::opinion)
        .collect(toMap(Opinion::verdict, it -> it));
  }

  /** The same, oldest first. */
  public List<Standing> standingOf(String auditor) {
    ListMultimap<Integer, Standing> given = ArrayListMultimap.create();
    for (Line line : linesOf(auditor)) {
      List<Standing> stack = given.get(line.opinion().verdict());
      if (line.act() == Act.GIVEN || line.act() == Act.READ_FROM_SHEET) {
        stack.add(new Standing(line.opinion(), line.time()));
      } else if (line.act() == Act.TAKEN_BACK && !stack.isEmpty()) {
        stack.removeLast();
      }
    }
    return given.asMap().values().stream()
        .map(Iterables::getLast)
        .sorted(comparing(Standing::time))
        .toList();
  }

  /** Rises whenever the auditor's opinion on this verdict changes. */
  public long version(String auditor, int verdict) {
    return linesOf(auditor).stream()
        .filter(it -> it.opinion().verdict() == verdict && it.act() != Act.WRITTEN_TO_SHEET)
        .count();
  }

  void noteWrittenToSheet(Collection<Opinion> written) {
    record(written, Act.WRITTEN_TO_SHEET);
  }

  /** What the auditor's sheet said when it was last read or written. */
  Set<Opinion> inSheetOf(String auditor) {
    Map<Integer, Opinion> latest = new HashMap<>();
    linesOf(auditor).stream()
        .filter(it -> it.act() == Act.READ_FROM_SHEET || it.act() == Act.WRITTEN_TO_SHEET)
        .forEach(it -> latest.put(it.opinion().verdict(), it.opinion()));
    return Set.copyOf(latest.values());
  }

  private List<Line> linesOf(String auditor) {
    return journal.read().stream().filter(it -> it.opinion().auditor().equals(auditor)).toList();
  }

  private void record(Collection<Opinion> opinions, Act act) {
    for (Opinion it : opinions) {
      checkArgument(auditors().contains(it.auditor()), "%s is no auditor", it.auditor());
      checkArgument(it.verdict() >= 1 && it.verdict() <= sample().size(), "no such verdict");
    }
    Instant now = Instant.now();
    journal.add(opinions.stream().map(it -> new Line(it, act, now)).toList());
  }
}

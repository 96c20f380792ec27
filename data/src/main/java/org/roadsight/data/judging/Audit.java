package org.roadsight.data.judging;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * A random sample of verdicts, and what each of several people thinks of each (MITS 3.4). The
 * sample never changes. Opinions may be added from any process, and a person's latest one counts.
 */
public final class Audit {
  private static final String PLAN = "sample.json";

  /** Verdicts go by their place in the sample, counted from 1. */
  public record Opinion(String auditor, int verdict, boolean reasonable, String comment) {}

  record Plan(List<String> auditors, int population, long seed, List<Ruling> sample) {}

  private final Plan plan;
  private final Journal<Opinion> opinions;

  private Audit(Path folder, Plan plan) {
    this.plan = plan;
    this.opinions = new Journal<>(folder.resolve("opinions.jsonl"), Opinion.class);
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

  public void add(List<Opinion> given) {
    for (Opinion it : given) {
      checkArgument(auditors().contains(it.auditor()), "%s is no auditor", it.auditor());
      checkArgument(it.verdict() >= 1 && it.verdict() <= sample().size(), "no such verdict");
    }
    opinions.add(given);
  }

  /** By verdict. An auditor is only ever shown their own. */
  public Map<Integer, Opinion> opinionsOf(String auditor) {
    Map<Integer, Opinion> latest = new HashMap<>();
    opinions.read().stream()
        .filter(it -> it.auditor().equals(auditor))
        .forEach(it -> latest.put(it.verdict(), it));
    return latest;
  }
}

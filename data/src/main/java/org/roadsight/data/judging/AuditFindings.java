package org.roadsight.data.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.roadsight.data.judging.Audit.Opinion;

/**
 * How far an audit has got, and what it shows.
 *
 * @param audited how many verdicts everyone has given an opinion on
 * @param disputed those of them that someone finds unreasonable
 * @param reasonable the share of them that all find reasonable; absent while there are none
 */
public record AuditFindings(
    int population,
    int sampled,
    int audited,
    List<Integer> disputed,
    Optional<Share> reasonable,
    List<Auditor> auditors) {
  public record Auditor(String name, int audited, int reasonable) {}

  /** With its exact 95% interval, after Clopper and Pearson. */
  public record Share(double value, double low, double high) {
    /** As in "92.0%". */
    public String percent() {
      return percent(value);
    }

    /** As in "87.3% to 95.4%". */
    public String range() {
      return percent(low) + " to " + percent(high);
    }

    private static String percent(double share) {
      return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static Share of(int some, int all) {
      return new Share(
          (double) some / all,
          some == 0 ? 0 : quantile(some, all - some + 1, 0.025),
          some == all ? 1 : quantile(some + 1, all - some, 0.975));
    }

    private static double quantile(int alpha, int beta, double probability) {
      return BetaDistribution.of(alpha, beta).inverseCumulativeProbability(probability);
    }
  }

  public static AuditFindings of(Audit audit) {
    List<Map<Integer, Opinion>> everyone = new ArrayList<>();
    List<Auditor> auditors = new ArrayList<>();
    for (String name : audit.auditors()) {
      Map<Integer, Opinion> own = audit.opinionsOf(name);
      everyone.add(own);
      int reasonable = (int) own.values().stream().filter(Opinion::reasonable).count();
      auditors.add(new Auditor(name, own.size(), reasonable));
    }
    List<Integer> audited =
        IntStream.rangeClosed(1, audit.sample().size())
            .filter(verdict -> everyone.stream().allMatch(own -> own.containsKey(verdict)))
            .boxed()
            .toList();
    List<Integer> disputed =
        audited.stream()
            .filter(
                verdict ->
                    everyone.stream().map(own -> own.get(verdict)).anyMatch(it -> !it.reasonable()))
            .toList();
    return new AuditFindings(
        audit.population(),
        audit.sample().size(),
        audited.size(),
        disputed,
        audited.isEmpty()
            ? Optional.empty()
            : Optional.of(Share.of(audited.size() - disputed.size(), audited.size())),
        auditors);
  }
}

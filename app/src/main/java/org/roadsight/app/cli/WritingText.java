package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.data.writing.WritingSummary.Acceptance;
import org.roadsight.data.writing.WritingSummary.SetAside;
import org.roadsight.jobs.writing.WritingJob.Work;

/** What writers have done, for a terminal. */
final class WritingText {
  private static final int MOST_SET_ASIDE = 10;

  private WritingText() {}

  /** Empty if nothing has been written. */
  static String of(WritingSummary summary) {
    if (summary.isEmpty()) {
      return "";
    }
    var table =
        new TextTable("writer", "written", "passed", "rate", "reviewed", "upheld", "set aside");
    var faults = new StringBuilder();
    for (Acceptance it : summary.writers()) {
      String rate = it.written() == 0 ? "-" : Math.round(100.0 * it.passed() / it.written()) + "%";
      table.row(
          it.writer(), it.written(), it.passed(), rate, it.reviewed(), it.upheld(), it.setAside());
      if (!it.faults().isEmpty()) {
        faults.append(
            it.faults().entrySet().stream()
                .map(fault -> count(fault.getValue(), fault.getKey().key().replace('_', ' ')))
                .collect(joining(", ", "Checks that " + it.writer() + " failed: ", ".\n")));
      }
    }
    String items =
        summary.items().entrySet().stream()
            .map(it -> count(it.getValue(), it.getKey().key()))
            .collect(joining(", ", "Written items: ", ".\n"));
    String stale =
        summary.count(State.STALE) == 0
            ? ""
            : "What is stale is in no new dataset. generate --writer writes it anew.\n";
    return table + "\n" + faults + (summary.items().isEmpty() ? "" : items) + stale;
  }

  static String setAside(List<SetAside> all) {
    String some =
        all.stream()
            .limit(MOST_SET_ASIDE)
            .map(
                it ->
                    "Set aside: %s (%s, %s): %s.\n"
                        .formatted(it.file(), it.writer(), it.step(), it.reason()))
            .collect(joining());
    return all.size() <= MOST_SET_ASIDE
        ? some
        : some + count(all.size() - MOST_SET_ASIDE, "more are listed by --json.\n");
  }

  static String estimate(List<Work> works) {
    var table = new TextTable("writer", "", "replies", "tokens in", "tokens out");
    for (Work work : works) {
      table.row(
          work.writer(),
          "sample",
          work.used().replies(),
          work.used().promptTokens(),
          work.used().replyTokens());
      table.row(
          "",
          "full job",
          work.estimate().replies(),
          work.estimate().promptTokens(),
          work.estimate().replyTokens());
    }
    String uncounted =
        works.stream()
            .filter(it -> it.used().promptTokens() == 0)
            .map(it -> it.writer() + " does not count tokens, so its cost is unknown.\n")
            .collect(joining());
    return "Tried %s and %s. The full job is an estimate.\n\n%s%s"
        .formatted(
            count(works.getFirst().frames(), "frames"),
            count(works.getFirst().triples(), "triples"),
            table,
            uncounted);
  }

  private static String count(long number, String things) {
    return String.format(Locale.ROOT, "%,d %s", number, things);
  }
}

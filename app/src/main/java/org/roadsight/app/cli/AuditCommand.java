package org.roadsight.app.cli;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.data.judging.AuditFindings;
import org.roadsight.jobs.judging.AuditJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "audit",
    description =
        "Draw a sample of a report's verdicts for several people to check, and sum up their sheets.",
    footer = "%nExample:%n  roadsight audit scores/mits-tuned-judged-by-r1.html --auditors a,b,c")
final class AuditCommand extends Subcommand {
  @Parameters(paramLabel = "REPORT", description = "One that eval or score made with --judge.")
  @SuppressWarnings("NullAway.Init") // set by picocli
  private Path report;

  @Option(
      names = "--auditors",
      paramLabel = "NAME",
      split = ",",
      description = "Who is to audit. Each gets a sheet. Needed only the first time.")
  private List<String> auditors = new ArrayList<>();

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "How many verdicts. Default: ${DEFAULT-VALUE}.")
  private int size = AuditJob.DEFAULT_SAMPLE;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed;

  @Override
  void run(Terminal terminal) {
    if (size < 1) {
      throw wrongUsage("--sample must be 1 or more.");
    }
    var job = new AuditJob(report, terminal.progress());
    AuditJob.Result result =
        auditors.isEmpty()
            ? job.read()
            : job.draw(Lists.transform(auditors, String::strip), size, seed);
    AuditFindings findings = result.findings();
    var table = new TextTable("auditor", "audited", "reasonable");
    findings.auditors().forEach(it -> table.row(it.name(), it.audited(), it.reasonable()));
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "A sample of %,d of %,d verdicts.\n\n%s",
            findings.sampled(),
            findings.population(),
            table));
    findings.reasonable().ifPresent(share -> lines.add(summary(share, findings.audited())));
    boolean done = findings.audited() == findings.sampled();
    if (!done) {
      lines.add(
          "Give each auditor their sheet from %s, to write yes or no under \"reasonable\" without conferring. Then put the sheets back."
              .formatted(result.folder()));
    }
    terminal.result(result, String.join("\n", lines));
    terminal.next(done ? "eval --judge MODEL" : "audit " + Terminal.quoted(report.toString()));
  }

  private static String summary(AuditFindings.Share share, int audited) {
    return String.format(
        Locale.ROOT,
        "Of the %,d that everyone has audited, all find %.1f%% reasonable [%.1f%%, %.1f%%].",
        audited,
        100 * share.value(),
        100 * share.low(),
        100 * share.high());
  }
}

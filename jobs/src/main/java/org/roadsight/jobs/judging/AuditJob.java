package org.roadsight.jobs.judging;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.judging.Audit;
import org.roadsight.data.judging.AuditFindings;
import org.roadsight.data.judging.AuditSheet;
import org.roadsight.data.judging.Ruling;
import org.roadsight.jobs.report.Report;

/**
 * Has several people check a sample of a report's verdicts, each in a spreadsheet of their own. The
 * audit is kept in a folder beside the report, which no later evaluation touches.
 */
public record AuditJob(Path report, Progress progress) {
  private static final Pattern NAME = Pattern.compile("(?U)\\w[\\w .'’@-]{0,60}");

  /** As many verdicts as MITS had checked. */
  public static final int DEFAULT_SAMPLE = 200;

  public record Result(Path folder, List<Path> sheets, AuditFindings findings) {}

  public Path folder() {
    return Path.of(Report.folderOf(report) + "-audit");
  }

  /** Draws the sample, unless it has been drawn for these people, and goes on to {@link #read}. */
  public Result draw(List<String> auditors, int size, long seed) {
    if (!auditors.stream().allMatch(NAME.asMatchPredicate())
        || auditors.stream().map(it -> it.toLowerCase(Locale.ROOT)).distinct().count()
            < auditors.size()) {
      throw new RoadsightException(
          "Each auditor needs a name of their own, of letters and digits, as in --auditors a,b,c.");
    }
    Optional<Audit> drawn = Audit.in(folder());
    if (drawn.isEmpty()) {
      List<Ruling> rulings = Ruling.read(Report.folderOf(report).resolve(Ruling.FILE));
      if (rulings.stream().allMatch(it -> it.score() == null)) {
        throw new RoadsightException(
            "%s has no verdicts to audit. Name a report that \"eval\" or \"score\" made with --judge."
                .formatted(report));
      }
      Audit.draw(folder(), rulings, size, auditors, seed);
    } else if (!Set.copyOf(drawn.get().auditors()).equals(Set.copyOf(auditors))) {
      throw new RoadsightException(
          "%s holds an audit by %s. Leave out --auditors to go on with it, or move it away."
              .formatted(folder(), String.join(", ", drawn.get().auditors())));
    } else {
      progress.note("The sample was drawn earlier, and stays as it is.");
    }
    return read();
  }

  /** Takes in what the sheets say, and writes those that are not there. None is overwritten. */
  public Result read() {
    Audit audit =
        Audit.in(folder())
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "No sample of %s has been drawn. Say who is to audit it, as in --auditors a,b,c."
                            .formatted(report)));
    List<Path> files = new ArrayList<>();
    for (String auditor : audit.auditors()) {
      var sheet = new AuditSheet(audit, auditor, folder().resolve(auditor + ".csv"));
      if (Files.exists(sheet.file())) {
        audit.add(sheet.read());
      } else {
        sheet.write();
      }
      files.add(sheet.file());
    }
    return new Result(folder(), files, AuditFindings.of(audit));
  }
}

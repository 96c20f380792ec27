package org.roadsight.app.console.answers;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.User;
import org.roadsight.data.judging.Audit;
import org.roadsight.data.judging.AuditFindings;
import org.roadsight.data.judging.Ruling;
import org.roadsight.jobs.judging.Auditor;
import org.roadsight.jobs.report.Reports;

/**
 * Where the audit of one report stands, for one user.
 *
 * @param findings null until a sample is drawn
 * @param left how many verdicts this user has yet to audit
 * @param objections none while this user has some left, since auditors do not confer
 */
record AuditSummary(
    String name,
    String address,
    User user,
    @Nullable AuditFindings findings,
    boolean auditor,
    int left,
    List<Objection> objections) {
  record Objection(int verdict, Ruling ruling, List<Audit.Opinion> opinions) {}

  static AuditSummary of(Reports.Entry report, User user) {
    String address = AuditArea.address(report);
    Audit audit = AuditArea.auditOf(report).orElse(null);
    if (audit == null) {
      return new AuditSummary(report.name(), address, user, null, false, 0, List.of());
    }
    AuditFindings findings = AuditFindings.of(audit);
    Optional<Auditor> self = Auditor.of(audit, user.name());
    int left = self.map(it -> findings.sampled() - audit.opinionsOf(it.name()).size()).orElse(0);
    return new AuditSummary(
        report.name(),
        address,
        user,
        findings,
        self.isPresent(),
        left,
        left > 0 ? List.of() : objections(audit, findings));
  }

  boolean hasLeft() {
    return left > 0;
  }

  private static List<Objection> objections(Audit audit, AuditFindings findings) {
    List<Map<Integer, Audit.Opinion>> everyone =
        audit.auditors().stream().map(audit::opinionsOf).toList();
    return findings.disputed().stream()
        .map(
            verdict ->
                new Objection(
                    verdict,
                    audit.sample().get(verdict - 1),
                    everyone.stream()
                        .map(own -> own.get(verdict))
                        .filter(Objects::nonNull)
                        .toList()))
        .toList();
  }
}

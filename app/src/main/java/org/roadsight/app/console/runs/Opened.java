package org.roadsight.app.console.runs;

import org.roadsight.app.console.kit.Query;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Selection;
import org.roadsight.jobs.report.Column;
import org.roadsight.jobs.report.Reports;
import org.roadsight.jobs.report.Results;

/** The results that an address names, and the addresses within them. */
record Opened(Reports.Entry report, Results.Kind kind, Results results, Results.Summary summary) {
  String address() {
    return ResultsArea.address(report);
  }

  /** Where the answers behind one score are. {@link #selection} reads it. */
  String answersBehind(Selection selection, Column column) {
    return new Query()
        .with("kind", kind == Results.Kind.SCORES ? null : kind.key())
        .with("model", column.model())
        .with("over", column.over())
        .with("task", selection.task() == null ? null : selection.task().key())
        .with("none", selection.withoutNone() ? "without" : null)
        .with("category", selection.category())
        .with("camera", selection.camera())
        .with("source", selection.source())
        .on(address() + "/answers");
  }

  static Selection selection(Visit visit) {
    return new Selection(
        visit.choice("task", Task.class).orElse(null),
        visit.field("none").isPresent(),
        visit.field("category").orElse(null),
        visit.field("camera").orElse(null),
        visit.field("source").orElse(null));
  }
}

package org.roadsight.app.console.runs;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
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
    Map<String, @Nullable String> fields = new LinkedHashMap<>();
    fields.put("kind", kind == Results.Kind.SCORES ? null : kind.key());
    fields.put("model", column.model());
    fields.put("over", column.over());
    fields.put("task", selection.task() == null ? null : selection.task().key());
    fields.put("none", selection.withoutNone() ? "without" : null);
    fields.put("category", selection.category());
    fields.put("camera", selection.camera());
    fields.put("source", selection.source());
    var query = new StringJoiner("&", "?", "");
    fields.forEach(
        (name, value) -> {
          if (value != null) {
            query.add(name + "=" + Visit.encoded(value));
          }
        });
    return address() + "/answers" + query;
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

package org.roadsight.jobs.eval;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.workspace.Workspace;

/** A frame and the questions to ask about it. */
record Sheet(DatasetFrame frame, List<Sample> samples) {
  static List<Sheet> of(Workspace workspace, Dataset dataset, List<DatasetFrame> frames) {
    List<Sheet> all =
        Streams.zip(frames.stream(), workspace.datasets().samples(dataset, frames), Sheet::new)
            .toList();
    return only(all, (_, sample) -> sample.task().isScored());
  }

  /** Sheets that are left with no question are dropped. */
  static List<Sheet> only(List<Sheet> sheets, BiPredicate<DatasetFrame, Sample> wanted) {
    return sheets.stream()
        .map(
            sheet ->
                new Sheet(
                    sheet.frame,
                    sheet.samples.stream().filter(it -> wanted.test(sheet.frame, it)).toList()))
        .filter(sheet -> !sheet.samples.isEmpty())
        .toList();
  }

  Stream<TestQuestion> questions() {
    return samples.stream().map(it -> new TestQuestion(it, frame.cameras(), frame.source()));
  }
}

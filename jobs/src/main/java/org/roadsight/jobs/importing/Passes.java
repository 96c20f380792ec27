package org.roadsight.jobs.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Worker;

/** Has the pending files of one source opened, wherever the runner does its work. */
record Passes(Runner runner, Gate gate, Supplier<Entrance> entrance) {
  void pictures(List<PicturePass.Pending> pending, Sink<PicturePass.Batch> sink) {
    Stream<PlannedFrame> files = pending.stream().map(PicturePass.Pending::planned);
    try (Worker<PicturePass.Pending, PicturePass.Batch> worker =
        runner.open(
            () -> new PicturePass(entrance.get().inspector(gate)),
            () -> new PicturePass.Elsewhere(entrance.get(), example(files)))) {
      worker.work(pending, sink);
    }
  }

  void videos(List<PendingVideo> pending, Sink<VideoPass.News> sink) {
    Stream<PlannedFrame> files = pending.stream().map(it -> it.video().whole());
    try (Worker<PendingVideo, VideoPass.News> worker =
        runner.open(
            () -> VideoPass.by(entrance.get().inspector(gate)),
            () -> new VideoPass.Elsewhere(entrance.get(), example(files)))) {
      worker.work(pending, sink);
    }
  }

  /** A process that cannot read what this one can would take every file for damaged. */
  private Path example(Stream<PlannedFrame> files) {
    return files
        .map(PlannedFrame::picture)
        .filter(Files::isReadable)
        .findFirst()
        .orElse(entrance.get().workspace());
  }
}

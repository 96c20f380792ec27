package org.roadsight.jobs.published;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.published.BoxScale;
import org.roadsight.data.published.Item;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetDraft;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.jobs.published.Survey.Row;

/**
 * Reads a benchmark's questions into a dataset. A row is held only until its last record is read.
 */
final class Freezer {
  private static final int RECORDS_AT_ONCE = 256;

  private record Unread(Row row, Item item) {}

  private record Read(Row row, List<Frame> frames, List<Sample> samples) {
    boolean hasAllPictures() {
      return frames.size() == row.shots().size();
    }
  }

  private final Survey survey;
  private final Map<String, Frame> frames;
  private final BoxScale scale;
  private final DatasetDraft draft;
  private final Caveats caveats;
  private final List<Unread> unread = new ArrayList<>();
  private final Map<Row, List<Read>> unfinished = new HashMap<>();
  private final Set<String> ids = new HashSet<>();

  /** Takes the frames by the tails of their paths. */
  Freezer(Plan plan, Map<String, Frame> frames, Caveats caveats, DatasetStore store) {
    this.survey = plan.survey();
    this.frames = frames;
    this.scale = plan.scale();
    this.draft = store.draft(plan.dataset());
    this.caveats = caveats;
  }

  Dataset freeze(Progress progress) {
    try (Progress.Meter meter = progress.start("Reading questions", survey.records().size())) {
      survey.replay(
          (row, item) -> {
            unread.add(new Unread(row, item));
            if (unread.size() == RECORDS_AT_ONCE) {
              catchUp();
            }
            meter.advance(1);
          });
      catchUp();
    }
    if (ids.isEmpty()) {
      throw new RoadsightException(
          "No question of %s has all its pictures. \"roadsight status\" lists those that are missing."
              .formatted(survey.benchmark().title()));
    }
    return draft.freeze(survey.benchmark().key(), caveats.sentences());
  }

  private void catchUp() {
    unread.parallelStream().map(this::read).toList().forEach(this::add);
    unread.clear();
  }

  private Read read(Unread record) {
    List<Frame> shown =
        record.row().shots().stream()
            .map(it -> frames.get(it.tail()))
            .filter(Objects::nonNull)
            .toList();
    Size size =
        shown.isEmpty()
            ? new Size(1, 1)
            : new Size(shown.getFirst().width(), shown.getFirst().height());
    List<String> frameIds = shown.stream().map(Frame::id).toList();
    List<Sample> samples = record.item().samples().apply(scale.on(size));
    return new Read(record.row(), shown, samples.stream().map(it -> it.about(frameIds)).toList());
  }

  private void add(Read record) {
    Row row = record.row();
    Side side = survey.sideOf(row);
    if (!record.hasAllPictures()) {
      caveats.lost(side, record.samples());
      return;
    }
    List<Read> records = unfinished.computeIfAbsent(row, _ -> new ArrayList<>());
    records.add(record);
    if (records.size() == survey.records().count(row)) {
      unfinished.remove(row);
      List<Sample> samples = records.stream().flatMap(it -> it.samples().stream()).toList();
      if (!samples.isEmpty()) {
        caveats.kept(row, samples);
        draft.add(withOwnId(DatasetFrame.of(record.frames(), row.cluster(), side)), samples);
      }
    }
  }

  /** A benchmark may show the same pictures on two sides. */
  private DatasetFrame withOwnId(DatasetFrame frame) {
    String id = frame.id();
    for (int number = 2; !ids.add(id); number++) {
      id = frame.id() + "#" + number;
    }
    return new DatasetFrame(
        id,
        frame.pixelHashes(),
        frame.names(),
        frame.source(),
        frame.camera(),
        frame.time(),
        frame.side());
  }
}

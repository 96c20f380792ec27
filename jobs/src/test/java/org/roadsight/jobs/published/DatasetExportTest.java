package org.roadsight.jobs.published;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.published.Download;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetDraft;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.train.TinyStudio;

/** Generated datasets in the published layouts. */
class DatasetExportTest {
  @TempDir static Path home;
  private static TinyStudio studio;

  @TempDir Path out;

  @BeforeAll
  static void generate() {
    studio = TinyStudio.in(home);
  }

  private static DatasetExport export(Dataset dataset) {
    return new DatasetExport(
        studio.workspace(), dataset, EnumSet.allOf(Side.class), Progress.SILENT);
  }

  /** What the first three tasks' references say, with boxes to MITS's two decimals. */
  private static List<String> typed(Stream<Sample> samples) {
    return samples
        .filter(it -> Task.MITS.subList(0, 3).contains(it.task()))
        .map(it -> it.question(Coordinates.UNIT) + " " + it.reference().write(Coordinates.UNIT))
        .toList();
  }

  @Test
  void mitsReadsBackWithTheSameTypedAnswers() {
    DatasetStore store = studio.workspace().datasets();
    Dataset dataset = studio.dataset();
    List<String> generated =
        typed(
            Stream.of(Side.values())
                .flatMap(side -> store.samples(dataset, store.frames(dataset, side)))
                .flatMap(List::stream));

    export(dataset).mits(out);

    assertThat(typed(Download.of(Benchmark.MITS, out).samples(Coordinates.UNIT)))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(generated);
  }

  @Test
  void ltdReadsBackWithoutAnswersThatNobodyReviewed() {
    List<Frame> frames =
        studio.workspace().frames().scenes().stream().limit(3).map(Scene::frame).toList();
    List<String> names = List.of("north/1", "B", "C");
    var cameras = new Reference.Cameras(List.of("north/1", "C"), names);
    var boxes =
        new Reference.Boxes(
            List.of(new Box(0.001, 0.002, 0.03, 0.04), new Box(0.1, 0.1, 0.2, 0.2)));
    DatasetDraft draft = studio.workspace().datasets().draft("triples");
    draft.add(
        DatasetFrame.of(frames, "one", Side.TEST).named(names),
        List.of(
            sample(frames, Task.CAMERA_ID, cameras, Provenance.RULE),
            sample(frames, Task.RISK, new Reference.Text("B has a queue."), Provenance.DETECTOR)));
    draft.add(
        DatasetFrame.of(frames.getFirst(), Side.TEST),
        List.of(sample(frames.subList(0, 1), Task.GROUNDING, boxes, Provenance.RULE)));

    Exported done = export(draft.freeze("any", List.of())).ltd(out);

    Download ltd = Download.of(Benchmark.LTD, out);
    List<Sample> read = ltd.samples(ltd.statedScale().orElseThrow().on(new Size(1, 1))).toList();
    assertThat(read).extracting(Sample::reference).containsExactly(cameras, boxes);
    assertThat(requireNonNull(read.getLast().published()).answer())
        .isEqualTo(
            "There is a pedestrian [1, 2, 30, 40]. There is a pedestrian [100, 100, 200, 200].");
    assertThat(done.notes()).anyMatch(it -> it.contains("nobody has reviewed"));
  }

  private static Sample sample(
      List<Frame> frames, Task task, Reference reference, Provenance provenance) {
    List<String> ids = frames.stream().map(Frame::id).toList();
    return new Sample(
        ids,
        task,
        task.key(),
        "person",
        "pedestrian",
        "Any pedestrian at risk?",
        reference,
        provenance);
  }
}

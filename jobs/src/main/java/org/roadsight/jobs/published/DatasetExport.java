package org.roadsight.jobs.published;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.published.HubTableWriter;
import org.roadsight.data.published.LtdWriter;
import org.roadsight.data.published.MitsWriter;
import org.roadsight.data.published.Row;
import org.roadsight.data.published.RowWriter;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.export.FreshFolder;
import org.roadsight.jobs.importing.PendingEdits;

/** Writes sides of a dataset with their pictures into a new folder, a row at a time. */
public final class DatasetExport {
  /** Opens the writer of one side. */
  public interface Layout {
    RowWriter open(Path folder, Side side) throws IOException;
  }

  private interface Choice {
    List<Sample> among(DatasetFrame frame, List<Sample> samples);
  }

  private final Workspace workspace;
  private final Dataset dataset;
  private final Set<Side> sides;
  private final Progress progress;

  public DatasetExport(Workspace workspace, Dataset dataset, Set<Side> sides, Progress progress) {
    this.workspace = workspace;
    this.dataset = dataset;
    this.sides = sides;
    this.progress = progress;
    new PendingEdits(workspace, progress).finish();
  }

  public Exported mits(Path folder) {
    var taxonomy = workspace.taxonomy();
    return new Run(MitsWriter::takes, false)
        .write(folder, (draft, _) -> new MitsWriter(draft, taxonomy))
        .noting("Boxes are from 0 to 1.");
  }

  public Exported ltd(Path folder) {
    return new Run(LtdWriter::takes, false)
        .write(folder, LtdWriter::new)
        .noting("Boxes are from 0 to 1000, and paths start in this folder.");
  }

  public Exported parquet(Path folder) {
    return new Run(_ -> true, true)
        .write(folder, HubTableWriter::new)
        .noting("In Python, pass this folder to datasets.load_dataset.");
  }

  /**
   * For another trainer. The training side lacks what ours would not learn either.
   *
   * @param taught picks those of a training frame's samples that are written
   * @param rest adds to the folder once the sides are in it
   */
  public Exported forTraining(
      Path folder, UnaryOperator<List<Sample>> taught, Layout layout, AtomicFiles.Content rest) {
    Set<DatasetFrame> teachable = Set.copyOf(workspace.datasets().teachable(dataset));
    return new Run(_ -> true, false)
        .write(
            folder,
            layout,
            (frame, all) ->
                frame.side() != Side.TRAIN
                    ? all
                    : teachable.contains(frame) ? taught.apply(all) : List.of(),
            rest);
  }

  /** One export, and its counts. */
  private final class Run {
    private final Predicate<Sample> takes;
    private final boolean tellsOrigin;
    private final Map<String, Scene> scenes =
        Maps.uniqueIndex(workspace.frames().scenesWithPublished(), it -> it.frame().id());
    private long rows;
    private long questions;
    private long ofOtherTasks;
    private long unreviewed;

    /**
     * A layout that does not tell an answer's origin would pass a machine's off as a test answer.
     */
    Run(Predicate<Sample> takes, boolean tellsOrigin) {
      this.takes = takes;
      this.tellsOrigin = tellsOrigin;
    }

    Exported write(Path folder, Layout layout) {
      return write(folder, layout, (_, all) -> all, _ -> {});
    }

    Exported write(Path folder, Layout layout, Choice choice, AtomicFiles.Content rest) {
      FreshFolder.fill(
          folder,
          draft -> {
            fill(draft, layout, choice);
            rest.writeTo(draft);
          });
      Exported done = Exported.to(folder).with("rows", rows).with("questions", questions);
      if (ofOtherTasks > 0) {
        done =
            done.noting(
                "Left out, as the layout has no place for their tasks: %d questions."
                    .formatted(ofOtherTasks));
      }
      if (unreviewed > 0) {
        done =
            done.noting(
                "Left out, as nobody has reviewed their answers: %d validation and test questions."
                    .formatted(unreviewed));
      }
      return done;
    }

    private void fill(Path draft, Layout layout, Choice choice) throws IOException {
      for (Side side : sides) {
        List<DatasetFrame> frames = workspace.datasets().frames(dataset, side);
        if (!frames.isEmpty()) {
          try (RowWriter writer = layout.open(draft, side);
              Progress.Meter meter =
                  progress.start("Writing the " + side.key() + " side", frames.size())) {
            Iterator<List<Sample>> samples =
                workspace.datasets().samples(dataset, frames).iterator();
            for (DatasetFrame frame : frames) {
              add(writer, frame, choice.among(frame, samples.next()));
              meter.advance(1);
            }
          }
        }
      }
      if (questions == 0) {
        throw new RoadsightException(
            "The dataset \"%s\" has no questions for this layout on those sides. Name another with --dataset, or export parquet."
                .formatted(dataset.name()));
      }
    }

    private void add(RowWriter writer, DatasetFrame frame, List<Sample> all) throws IOException {
      List<Sample> taken = all.stream().filter(takes).toList();
      List<Sample> kept =
          taken.stream()
              .filter(it -> tellsOrigin || frame.side() == Side.TRAIN || it.provenance().trusted())
              .toList();
      ofOtherTasks += all.size() - taken.size();
      unreviewed += taken.size() - kept.size();
      if (!kept.isEmpty()) {
        List<Path> pictures =
            frame.pixelHashes().stream().map(workspace.frames()::pictureFile).toList();
        List<String> ids = kept.getFirst().frames();
        if (!scenes.keySet().containsAll(ids) || !pictures.stream().allMatch(Files::exists)) {
          throw new RoadsightException(
              "Frames of the dataset \"%s\" have been removed or masked anew. Generate or import it again."
                  .formatted(dataset.name()));
        }
        writer.add(new Row(frame, pictures, ids.stream().map(scenes::get).toList(), kept));
        rows++;
        questions += kept.size();
      }
    }
  }
}

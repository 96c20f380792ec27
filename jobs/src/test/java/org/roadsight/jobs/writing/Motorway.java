package org.roadsight.jobs.writing;

import static org.roadsight.data.scene.Provenance.IMPORTED;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * A workspace with three training and three test cameras, each with a free and a jammed frame of
 * one pixel. Its red is the camera's number, and its green is 1 in a jam. All cars head for City.
 */
record Motorway(Workspace workspace) {
  static final int FRAMES = 12;

  static Motorway in(Path folder) {
    var road = new Motorway(Workspace.openOrCreate(folder));
    IntStream.range(0, FRAMES).forEach(frame -> road.label(frame, 2));
    var zones =
        List.of(
            Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1)),
            Zone.of(Zone.Kind.DIRECTION, "Airport", new Box(0.5, 0, 1, 1)));
    road.workspace
        .cameras()
        .put(
            IntStream.range(0, FRAMES / 2)
                .mapToObj(it -> Camera.of("cam" + it).withZones(zones))
                .toList());
    return road;
  }

  void label(int index, int cars) {
    int camera = index / 2;
    var picture = new Picture(1, 1, new byte[] {(byte) camera, (byte) (index % 2), 0});
    workspace.frames().putPicture(picture.hash(), "png", PictureFiles.png(picture));
    List<Label> labels = new ArrayList<>(List.of(new Label.Tag("jam", index % 2 == 1, IMPORTED)));
    for (int car = 0; car < cars; car++) {
      labels.add(new Label.Boxed("car", new Box(car / 10.0, 0, (car + 1) / 10.0, 0.5), IMPORTED));
    }
    String source = workspace.sources().register(workspace.folder());
    var frame =
        new Frame(
            "f" + index,
            picture.hash(),
            source,
            index + ".png",
            "cam" + camera,
            null,
            1,
            1,
            camera < 3 ? Side.TRAIN : Side.TEST);
    var coverage = Map.of("car", Coverage.COMPLETE, "bus", Coverage.COMPLETE);
    workspace.frames().put(List.of(new StoredFrame(new Scene(frame, labels, coverage), "", 0)));
  }

  WritingJob job() {
    return new WritingJob(workspace, 0, Progress.SILENT);
  }

  void write(ScriptedWriter... writers) {
    job().write(List.of(writers).stream().map(ScriptedWriter::writer).toList(), Writer.Style.AUTO);
  }

  /** Those of a dataset that is frozen now, on one side, that no rule made. */
  List<Sample> written(Side side) {
    return samples(job().freeze("d"), side).stream()
        .filter(it -> Set.of("MODEL", "REVIEWER").contains(it.provenance().origin().name()))
        .toList();
  }

  List<Sample> samples(Dataset dataset, Side side) {
    var store = workspace.datasets();
    return store.samples(dataset, store.frames(dataset, side)).flatMap(List::stream).toList();
  }
}

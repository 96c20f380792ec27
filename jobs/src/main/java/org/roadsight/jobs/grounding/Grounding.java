package org.roadsight.jobs.grounding;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.detection.Thresholds;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.FindingsStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.detectors.Detecting;
import org.roadsight.jobs.detectors.DetectorFolder;
import org.roadsight.jobs.detectors.Lookout;
import org.roadsight.jobs.detectors.Round;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * A detector, and the words in which a model is told what it sees. Nothing is loaded until it
 * looks.
 */
public final class Grounding {
  private static final String FOLDER = "detector";

  /** Of the pixels that wait between detecting and answering. Further files are read again. */
  private static final long MOST_BYTES_HELD = 64 << 20;

  private record Notes(Round round, Briefing briefing) {}

  private final DetectorFolder detector;
  private final Supplier<Thresholds> thresholds;
  private final Notes notes;
  private final Views views;
  private final Map<String, List<Zone>> zones;
  private final Supplier<Backend> backend;

  private Grounding(DetectorFolder detector, Notes notes, Views views, Supplier<Backend> backend) {
    this.views = views;
    this.zones = views.zones();
    this.detector = detector;
    this.thresholds = Suppliers.memoize(() -> detector.card().thresholds());
    this.notes = notes;
    this.backend = backend;
  }

  /** By the workspace's last round, if a detector has been trained there. */
  public static Optional<Grounding> latest(Workspace workspace, Supplier<Backend> backend) {
    var rounds = new Rounds(workspace.detectors());
    var briefing =
        Briefing.of(workspace.taxonomy(), Templates.read(workspace.resource(Templates.FILE)));
    return rounds
        .last()
        .map(
            round ->
                new Grounding(
                    rounds.detector(round.number()),
                    new Notes(round, briefing),
                    new Views(workspace.cameras().all()),
                    backend));
  }

  /**
   * What {@link #keepIn} left in the folder, if anything. Zones are not kept: the views are those
   * of today's cameras.
   */
  public static Optional<Grounding> keptIn(Path folder, Views views, Supplier<Backend> backend) {
    return notesIn(folder)
        .read()
        .map(
            notes ->
                new Grounding(new DetectorFolder(folder.resolve(FOLDER)), notes, views, backend));
  }

  /** Stores a copy that neither a later round nor an edited template changes. */
  public void keepIn(Path folder) {
    detector.copyTo(folder.resolve(FOLDER));
    notesIn(folder).write(notes);
  }

  /** What a model would be told of a made-up picture, with one object of a class that it knows. */
  public String example(Coordinates coordinates) {
    List<String> classes = thresholds().apply(new Findings(List.of(), Map.of())).lookedFor();
    List<Detection> one =
        classes.stream()
            .limit(1)
            .map(it -> new Detection(it, new Box(0.1, 0.5, 0.3, 0.9), 1))
            .toList();
    return notes
        .briefing()
        .write(
            new Sightings(one, classes, Map.of(), RoadType.HIGHWAY, TimePeriod.DAY), coordinates);
  }

  public Round round() {
    return notes.round();
  }

  /** Changes whenever what a model would be told of a picture does. */
  public String fingerprint() {
    return Sha256.ofValue(List.of(detector.fingerprint(), notes.briefing(), zones));
  }

  /** The same, for pictures whose cameras are not named. No zone bears on those. */
  public String fingerprintWithoutZones() {
    return Sha256.ofValue(List.of(detector.fingerprint(), notes.briefing()));
  }

  /** The pixel hashes of what the detector was trained on. */
  public Set<String> learnt() {
    return detector.learnt().read();
  }

  public Thresholds thresholds() {
    return thresholds.get();
  }

  public Spotter open() {
    return detector.open(backend.get());
  }

  /** Shows files that need be in no workspace. */
  public List<Exhibit> show(List<Path> files, Progress progress) {
    List<Exhibit> exhibits = new ArrayList<>();
    long bytes = 0;
    try (Spotter spotter = open();
        var meter = progress.start("Detecting", files.size())) {
      for (Path file : files) {
        Picture picture = PictureFiles.read(file);

        bytes += picture.rgb().remaining();
        Sightings seen = spotter.see(picture);
        exhibits.add(
            bytes <= MOST_BYTES_HELD
                ? exhibit(file, () -> picture, seen)
                : exhibit(file, new Exhibit.InFile(file), seen));
        meter.advance(1);
      }
    }
    return exhibits;
  }

  /**
   * Shows a picture that is in no file, with what was seen in it. The caller has introduced the
   * camera, if there is one.
   */
  public List<Part> show(
      Picture picture, Sightings sightings, Coordinates coordinates, @Nullable Camera camera) {
    return Exhibit.parts(
        picture, Optional.of(notes.briefing().write(sightings, coordinates, camera)));
  }

  /** What is known of the camera with this ID, which may be nothing. */
  public Camera camera(String id) {
    return views.camera(id);
  }

  /** What the detector sees in frames, by pixel hash. It looks at each only once. */
  public Map<String, Sightings> look(
      Workspace workspace, Collection<String> pixelHashes, Progress progress) {
    try (var lookout =
        new Lookout(workspace, detector.card().weights(), () -> open().detector(), progress)) {
      return sightings(lookout.look("Detecting", pixelHashes));
    }
  }

  /** Has the runner look at frames now, so that {@link #look} finds them stored. */
  public void lookAhead(
      Workspace workspace,
      Collection<String> pixelHashes,
      Device device,
      Runner runner,
      Progress progress) {
    var stage =
        new Detecting.Learned(workspace.folder(), detector.weights(), device, Precision.AUTO);
    try (var lookout =
        new Lookout(
            workspace,
            detector.card().weights(),
            () -> open().detector(),
            stage,
            runner,
            progress)) {
      lookout.lookAhead("Detecting", pixelHashes);
    }
  }

  Map<String, Sightings> firstSight(Workspace workspace, Collection<String> pixelHashes) {
    return sightings(workspace.findings().get(FindingsStore.FIRST_SIGHT, pixelHashes));
  }

  /** It carries the zones of these cameras alone. */
  Exhibit exhibit(Path file, Sightings sightings, List<String> cameras) {
    Map<String, List<Zone>> own = Maps.toMap(cameras, it -> zones.getOrDefault(it, List.of()));
    return Exhibit.of(
        file, new Exhibit.InFile(file), new Briefed(notes.briefing(), sightings, own));
  }

  private Exhibit exhibit(Path file, Supplier<Picture> pixels, Sightings sightings) {
    return Exhibit.of(file, pixels, findings(sightings));
  }

  private Exhibit.Findings findings(Sightings sightings) {

    return new Briefed(notes.briefing(), sightings, zones);
  }

  private Map<String, Sightings> sightings(Map<String, Findings> found) {
    return Map.copyOf(Maps.transformValues(found, thresholds()::apply));
  }

  private static RecordFile<Notes> notesIn(Path folder) {
    return new RecordFile<>(folder.resolve(FOLDER).resolve("grounding.json"), Notes.class);
  }
}

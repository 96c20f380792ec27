package org.roadsight.engine.detection;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Streams;
import com.google.common.primitives.Floats;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Picture;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.detection.Canvas.Area;
import org.roadsight.engine.detection.Canvas.Placement;
import org.roadsight.engine.detection.Canvas.Tint;
import org.roadsight.engine.detection.Peaks.Peak;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import tools.jackson.databind.json.JsonMapper;

/** A detector that a {@link DetectorTrainer} has written. */
public final class LearnedDetector implements Detector {
  private static final String CATALOGUE = "catalogue";
  private static final double FAINTEST = 0.005;

  private final Catalogue catalogue;
  private final Backend backend;
  private final Memory memory = new Memory();
  private final Weights weights;
  private final Network network;

  LearnedDetector(Catalogue catalogue, Backend backend, Consumer<Weights> fill) {
    this.catalogue = catalogue;
    this.backend = backend;
    weights = new Weights(backend, memory);
    Scope.run(() -> fill.accept(weights));
    network = new Network(weights, weights.frozen(), catalogue.classes());
  }

  public static LearnedDetector open(Path file, Backend backend) {
    var saved = new Safetensors(file);
    Catalogue catalogue = JsonMapper.shared().readValue(saved.note(CATALOGUE), Catalogue.class);
    return new LearnedDetector(catalogue, backend, weights -> weights.read(saved, _ -> true));
  }

  @Override
  public List<String> classes() {
    return catalogue.classes();
  }

  @Override
  public Findings detect(Picture picture) {
    Picture fitted = Canvas.fitted(picture);
    return Scope.value(
        () -> {
          Network.Output output = look(fitted);
          int columns = padded(placement(fitted).width()) / Network.CELL;
          List<Peak> peaks =
              classes().isEmpty()
                  ? List.of()
                  : new Peaks(output, columns, placement(fitted), catalogue).read();
          return new Findings(
              peaks.stream()
                  .flatMap(this::detections)
                  .sorted(comparingDouble(it -> -it.confidence()))
                  .toList(),
              Traits.judge(Traits.summary(output), weights, catalogue.traits()));
        });
  }

  @Override
  public void close() {
    memory.close();
  }

  /** Fits the head for whole pictures. A trait of which these pictures say nothing stays at 0.5. */
  void learnTraits(List<LabelledPicture> pictures) {
    if (!pictures.isEmpty()) {
      float[][] rows =
          pictures.stream()
              .map(it -> Canvas.fitted(it.picture().get()))
              .map(fitted -> Scope.value(() -> Traits.summary(look(fitted)).floats()))
              .toArray(float[][]::new);
      Scope.run(
          () ->
              Traits.fit(
                  pictures,
                  backend.floats(Floats.concat(rows), rows.length, -1),
                  catalogue.traits(),
                  weights,
                  backend));
    }
  }

  void write(Path file) {
    Scope.run(
        () ->
            Safetensors.write(
                file,
                weights.all(),
                Map.of(CATALOGUE, JsonMapper.shared().writeValueAsString(catalogue))));
  }

  private Network.Output look(Picture fitted) {
    Placement at = placement(fitted);
    var whole = new Area(0, 0, padded(at.width()), padded(at.height()));
    var canvas = new Canvas(whole.right(), whole.bottom());
    canvas.paint(fitted, at, whole, Tint.NONE);
    return network.forward(Canvas.stack(List.of(canvas), backend));
  }

  private Stream<Detection> detections(Peak peak) {
    return Streams.zip(
            classes().stream(),
            peak.classes().stream(),
            (name, share) -> new Detection(name, peak.box(), peak.confidence() * share))
        .filter(detection -> detection.confidence() >= FAINTEST);
  }

  private static Placement placement(Picture fitted) {
    double scale = Canvas.scale(fitted);
    return new Placement(
        0, 0, Math.rint(fitted.width() * scale), Math.rint(fitted.height() * scale));
  }

  private static int padded(double pixels) {
    return (int) Math.ceil(pixels / Network.COARSEST_CELL) * Network.COARSEST_CELL;
  }
}

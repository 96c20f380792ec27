package org.roadsight.jobs.detectors;

import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Thresholds;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.detr.Detr;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.vision.onnx.OnnxDetector;

/**
 * A general detector that speaks in the taxonomy's names, and is silent on what has none there.
 * Closing it closes the detector that it was given.
 */
public final class Pretrained implements Detector {
  public static final String DEFAULT = "facebook/detr-resnet-50";

  // With no labels there is nothing to set thresholds on, so these are the customary ones.
  private static final double DETR_THRESHOLD = 0.7;
  private static final double ONNX_THRESHOLD = 0.25;

  private static final String UNUSED_COCO_ID = "N/A";

  private final Detector detector;
  private final String weights;
  private final double threshold;
  private final Map<String, String> meanings = new TreeMap<>();

  /** {@code weights} tells it from every other detector. */
  public Pretrained(Detector detector, String weights, double threshold, Taxonomy taxonomy) {
    this.detector = detector;
    this.weights = weights;
    this.threshold = threshold;
    for (String name : detector.classes()) {
      taxonomy
          .find(name)
          .filter(SceneClass::located)
          .ifPresent(it -> meanings.put(name, it.name()));
    }
  }

  /** The ONNX file or the folder of DETR with this name, which is downloaded if need be. */
  public static Path locate(String name, Progress progress) {
    return isOnnx(Path.of(name)) && Files.isRegularFile(Path.of(name))
        ? Path.of(name)
        : ModelFolders.find(name, Detr.FILES, progress);
  }

  /** Opens what {@link #locate} found. An ONNX file does not ask for the backend. */
  public static Pretrained open(
      Path model, Supplier<Backend> backend, int threads, Taxonomy taxonomy) {
    if (isOnnx(model) && !Files.isDirectory(model)) {
      String file = Sha256.ofFile(model);
      var onnx = OnnxDetector.open(model, threads);
      // A names file can change the meaning of the same weights.
      return new Pretrained(onnx, file + onnx.classes(), ONNX_THRESHOLD, taxonomy);
    }
    var checkpoint = new Checkpoint(model);
    String files = Detr.FILES.stream().map(model::resolve).map(Sha256::ofFile).collect(joining());
    return new Pretrained(new Detr(checkpoint, backend.get()), files, DETR_THRESHOLD, taxonomy);
  }

  /** What its findings are stored under. */
  public String fingerprint() {
    return Sha256.ofValue(List.of(weights, meanings));
  }

  public Thresholds thresholds() {
    return Thresholds.uniform(classes(), threshold);
  }

  /** Its own names for which the taxonomy has no class that is boxed. */
  public List<String> dropped() {
    return detector.classes().stream()
        .filter(it -> !meanings.containsKey(it) && !it.equals(UNUSED_COCO_ID))
        .distinct()
        .toList();
  }

  @Override
  public List<String> classes() {
    return meanings.values().stream().distinct().sorted().toList();
  }

  @Override
  public Findings detect(Picture picture) {
    List<Detection> known =
        detector.detect(picture).detections().stream()
            .flatMap(
                it ->
                    Stream.ofNullable(meanings.get(it.className()))
                        .map(name -> new Detection(name, it.box(), it.confidence())))
            .toList();
    return new Findings(known, Map.of());
  }

  @Override
  public void close() {
    detector.close();
  }

  private static boolean isOnnx(Path model) {
    return MoreFiles.getFileExtension(model).equalsIgnoreCase("onnx");
  }
}

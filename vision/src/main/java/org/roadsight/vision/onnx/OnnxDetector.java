package org.roadsight.vision.onnx;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.List;
import java.util.SequencedMap;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.detection.Guesses;
import org.roadsight.core.picture.Picture;

/** A YOLO or RT-DETR detector in an ONNX file, run on the CPU. */
public final class OnnxDetector implements Detector {
  private final Path file;
  private final OnnxModel model;
  private final List<String> classes;
  private final Layout layout;

  private OnnxDetector(Path file, OnnxModel model) {
    this.file = file;
    this.model = model;
    String task = model.metadata().getOrDefault("task", "detect");
    if (!task.equals("detect")) {
      throw new RoadsightException(
          "%s is a model for the task \"%s\". Export one for \"detect\".".formatted(file, task));
    }
    classes = ClassNames.of(file, model.metadata());
    var outputs = model.run(Framing.stretched(model.width(), model.height()).blank());
    layout = Layout.of(outputs, classes.size()).orElseThrow(() -> unknownLayout(outputs));
  }

  /** Runs the model once, so that one that cannot be read fails here. */
  public static OnnxDetector open(Path file, int threads) {
    var model = OnnxModel.open(file, threads);
    try {
      return new OnnxDetector(file, model);
    } catch (RuntimeException e) {
      model.close();
      throw e;
    }
  }

  @Override
  public List<String> classes() {
    return classes;
  }

  @Override
  public Findings detect(Picture picture) {
    Framing framing =
        layout.letterboxes()
            ? Framing.letterboxed(model.width(), model.height(), picture)
            : Framing.stretched(model.width(), model.height());
    var outputs = model.run(framing.planes(picture));
    Output boxes = layout.boxes(outputs);
    var guesses = new Guesses(classes);
    for (int guess : layout.guesses(boxes).toArray()) {
      requireNamed(layout.chosenClass(outputs, boxes, guess));
      guesses.add(
          () -> layout.box(boxes, guess, framing), id -> layout.score(outputs, boxes, guess, id));
    }
    return guesses.findings();
  }

  @Override
  public void close() {
    model.close();
  }

  private void requireNamed(int id) {
    if (id >= classes.size()) {
      throw new RoadsightException(
          "%s found class %d, but only %d are named. List them all in %s, one a line."
              .formatted(file, id, classes.size(), ClassNames.fileBeside(file)));
    }
  }

  private RoadsightException unknownLayout(SequencedMap<String, Output> outputs) {
    return new RoadsightException(
        "%s gives %s, which is no YOLO or RT-DETR layout for %d classes. Check its class names against docs/own-detector.md."
            .formatted(file, Maps.transformValues(outputs, Output::shape), classes.size()));
  }
}

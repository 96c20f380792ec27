package org.roadsight.vision.redaction;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.onnx.Output;

/** OpenCV's face finder, from 2023 on: a guess for each cell of three grids. It takes BGR. */
record YuNet() implements Family {
  private static final List<Integer> STRIDES = List.of(8, 16, 32);

  /** Low, since a missed face costs more than a masked bush. */
  private static final double THRESHOLD = 0.4;

  @Override
  public Region.Kind kind() {
    return Region.Kind.FACE;
  }

  @Override
  public boolean gives(SequencedMap<String, Output> outputs, Size input) {
    return STRIDES.stream()
        .allMatch(
            stride -> {
              long cells = (long) (input.width() / stride) * (input.height() / stride);
              return has(outputs, "cls_" + stride, cells, 1)
                  && has(outputs, "obj_" + stride, cells, 1)
                  && has(outputs, "bbox_" + stride, cells, 4);
            });
  }

  @Override
  public int channel(int plane) {
    return 2 - plane;
  }

  @Override
  public List<Spot> spots(SequencedMap<String, Output> outputs, Size input) {
    List<Spot> spots = new ArrayList<>();
    for (int stride : STRIDES) {
      Output face = requireNonNull(outputs.get("cls_" + stride));
      Output object = requireNonNull(outputs.get("obj_" + stride));
      Output box = requireNonNull(outputs.get("bbox_" + stride));
      int columns = input.width() / stride;
      for (int cell = 0; cell < columns * (input.height() / stride); cell++) {
        double score =
            Math.sqrt(Math.clamp(face.at(cell), 0, 1) * Math.clamp(object.at(cell), 0, 1));
        if (score >= THRESHOLD) {
          int row = cell / columns;
          double x = (cell % columns + box.at(4 * cell)) * stride;
          double y = (row + box.at(4 * cell + 1)) * stride;
          double width = Math.exp(box.at(4 * cell + 2)) * stride;
          double height = Math.exp(box.at(4 * cell + 3)) * stride;
          spots.add(
              new Spot(x, y, width, height, score)
                  .grown(FACE_MARGIN * width, FACE_MARGIN * height));
        }
      }
    }
    return spots;
  }

  private static boolean has(
      SequencedMap<String, Output> outputs, String name, long cells, long values) {
    Output output = outputs.get(name);
    return output != null && output.shape().equals(List.of(1L, cells, values));
  }
}

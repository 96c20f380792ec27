package org.roadsight.vision.redaction;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.LongStream;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.onnx.Output;

/**
 * The face finder that deface uses: maps of centres, sizes, offsets and landmarks. It takes RGB.
 */
record CenterFace() implements Family {
  private static final int STRIDE = 4;

  // Small faces score low. Large ones score high, so a large and faint one is a tree or a lorry.
  private static final int SMALL_PIXELS = 48;
  private static final double SMALL_THRESHOLD = 0.07;
  private static final double LARGE_THRESHOLD = 0.2;

  @Override
  public Region.Kind kind() {
    return Region.Kind.FACE;
  }

  @Override
  public boolean gives(SequencedMap<String, Output> outputs, Size input) {
    long rows = input.height() / STRIDE;
    long columns = input.width() / STRIDE;
    return LongStream.of(1, 2, 2, 10)
        .mapToObj(planes -> List.of(1L, planes, rows, columns))
        .toList()
        .equals(outputs.values().stream().map(Output::shape).toList());
  }

  @Override
  public int channel(int plane) {
    return plane;
  }

  @Override
  public List<Spot> spots(SequencedMap<String, Output> outputs, Size input) {
    List<Output> maps = List.copyOf(outputs.values());
    Output centres = maps.get(0);
    Output sizes = maps.get(1);
    Output offsets = maps.get(2);
    int columns = input.width() / STRIDE;
    int cells = columns * (input.height() / STRIDE);
    List<Spot> spots = new ArrayList<>();
    for (int cell = 0; cell < cells; cell++) {
      double score = centres.at(cell);
      if (score < SMALL_THRESHOLD || !isPeak(centres, cell, columns, cells / columns)) {
        continue;
      }
      double height = Math.exp(sizes.at(cell)) * STRIDE;
      if (height <= SMALL_PIXELS || score >= LARGE_THRESHOLD) {
        int row = cell / columns;
        double width = Math.exp(sizes.at(cells + cell)) * STRIDE;
        double y = (row + offsets.at(cell) + 0.5) * STRIDE;
        double x = (cell % columns + offsets.at(cells + cell) + 0.5) * STRIDE;
        spots.add(
            new Spot(x, y, width, height, score).grown(FACE_MARGIN * width, FACE_MARGIN * height));
      }
    }
    return spots;
  }

  private static boolean isPeak(Output centres, int cell, int columns, int rows) {
    int row = cell / columns;
    int column = cell % columns;
    for (int y = Math.max(0, row - 1); y < Math.min(rows, row + 2); y++) {
      for (int x = Math.max(0, column - 1); x < Math.min(columns, column + 2); x++) {
        if (centres.at(y * columns + x) > centres.at(cell)) {
          return false;
        }
      }
    }
    return true;
  }
}

package org.roadsight.vision.onnx;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One of a model's outputs for one picture, read as a table over its last two axes. */
public final class Output {
  private final List<Long> shape;
  private final float[] values;

  Output(List<Long> shape, float[] values) {
    this.shape = shape;
    this.values = values;
  }

  public List<Long> shape() {
    return shape;
  }

  boolean isTable() {
    return shape.size() == 3 && shape.getFirst() == 1;
  }

  int rows() {
    return shape.get(shape.size() - 2).intValue();
  }

  int columns() {
    return shape.getLast().intValue();
  }

  /** The value at this place, counted with the last axis fastest. */
  public float at(int index) {
    return values[index];
  }

  double at(int row, int column) {
    return values[row * columns() + column];
  }

  DoubleStream column(int column) {
    return IntStream.range(0, rows()).mapToDouble(row -> at(row, column));
  }
}

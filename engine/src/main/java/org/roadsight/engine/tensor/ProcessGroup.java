package org.roadsight.engine.tensor;

/**
 * Processes that train together. All of them must make the same calls in the same order, and each
 * call returns once all have made it.
 */
public interface ProcessGroup extends AutoCloseable {
  ProcessGroup ALONE =
      new ProcessGroup() {
        @Override
        public int rank() {
          return 0;
        }

        @Override
        public int size() {
          return 1;
        }

        @Override
        public double sum(double own) {
          return own;
        }

        @Override
        public void addUp(Tensor own) {}

        @Override
        public byte[] broadcast(byte[] ofFirst) {
          return ofFirst;
        }

        @Override
        public void finish() {}

        @Override
        public void close() {}
      };

  /** From 0. */
  int rank();

  int size();

  double sum(double own);

  /** Replaces the tensor's values by their sum over all processes. */
  void addUp(Tensor own);

  /** Gives all what rank 0 passed. */
  byte[] broadcast(byte[] ofFirst);

  /** The last call, after which a process may leave without being missed. */
  void finish();

  @Override
  void close();
}

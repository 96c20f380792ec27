package org.roadsight.vision.decoding;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Steps over the codes of a baseline JPEG scan without working out their values. */
final class HuffmanWalk {
  private static final int LONGEST_CODE = 16;
  private static final int COEFFICIENTS = 64;
  private static final int SIXTEEN_ZEROS = 0xF0;
  private static final int FIRST_RESTART = 0xD0;
  private static final int END_OF_IMAGE = 0xD9;

  private final byte[] file;
  private final ByteBuffer codes;
  private int at;

  HuffmanWalk(byte[] file, int start) {
    this.file = file;
    // With room for a block of the longest codes to run past the end.
    this.codes = ByteBuffer.allocate(file.length + 8 * COEFFICIENTS);
    this.at = start;
  }

  /**
   * Reads a table, and gives for every 16 bits what the code that they start with takes: its bits
   * with those of its value, and in the high byte its coefficients. 0 stands for no code.
   */
  static short[] table(ByteBuffer segment) {
    byte[] counts = new byte[LONGEST_CODE];
    segment.get(counts);
    short[] table = new short[1 << LONGEST_CODE];
    int next = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
      for (int left = counts[length - 1] & 0xFF; left > 0; left--) {
        int symbol = segment.get() & 0xFF;
        int valueBits = symbol & 0xF;
        int coefficients =
            valueBits == 0 && symbol != SIXTEEN_ZEROS ? COEFFICIENTS : (symbol >> 4) + 1;
        int end = next + (1 << (LONGEST_CODE - length));
        Arrays.fill(table, next, end, (short) (coefficients << 8 | (length + valueBits)));
        next = end;
      }
    }
    return table;
  }

  /** {@code unit} has the DC and then the AC table of each block in a coding unit. */
  boolean fills(int units, int restartInterval, short[][] unit) {
    for (int done = 0; done < units; done += restartInterval) {
      int bytes = unstuff();
      int expected =
          done + restartInterval < units
              ? FIRST_RESTART + done / restartInterval % 8
              : END_OF_IMAGE;
      if ((file[at + 1] & 0xFF) != expected
          || !takesExactly(bytes, Math.min(restartInterval, units - done), unit)) {
        return false;
      }
      at = Math.min(at + 2, file.length - 2);
    }
    return true;
  }

  /** Copies the codes up to the next marker, and returns their bytes. The file ends in a marker. */
  private int unstuff() {
    byte[] to = codes.array();
    int count = 0;
    int from = at;
    while (file[from] != (byte) 0xFF || file[from + 1] == 0) {
      to[count++] = file[from];
      from += file[from] == (byte) 0xFF ? 2 : 1;
    }
    at = from;
    return count;
  }

  private boolean takesExactly(int bytes, int units, short[][] unit) {
    long bit = 0;
    for (int left = units; left > 0; left--) {
      for (int block = 0; block < unit.length; block += 2) {
        int step = unit[block][peek(bit)];
        bit += step & 0xFF;
        short[] ac = unit[block + 1];
        for (int coefficient = 1;
            step != 0 && coefficient < COEFFICIENTS;
            coefficient += step >> 8) {
          step = ac[peek(bit)];
          bit += step & 0xFF;
        }
        if (step == 0 || bit > 8L * bytes) {
          return false;
        }
      }
    }
    return Math.ceilDiv(bit, 8) == bytes;
  }

  private int peek(long bit) {
    return codes.getInt((int) (bit >> 3)) << (bit & 7) >>> LONGEST_CODE;
  }
}

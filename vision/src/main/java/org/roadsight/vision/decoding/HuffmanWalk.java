package org.roadsight.vision.decoding;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** Steps over the codes of a baseline JPEG scan without working out their values. */
final class HuffmanWalk {
  private static final int LONGEST_CODE = 16;
  private static final int ALL_CODES = 1 << LONGEST_CODE;
  private static final int SHORT_CODE = 10;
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
   * with those of its value, and in the high byte its coefficients. 0 stands for no code. The short
   * codes follow once more, in a part that fits the cache.
   */
  static short[] table(ByteBuffer segment) {
    byte[] counts = new byte[LONGEST_CODE];
    segment.get(counts);
    short[] table = new short[ALL_CODES + (1 << SHORT_CODE)];
    int next = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
      for (int left = counts[length - 1] & 0xFF; left > 0; left--) {
        int symbol = segment.get() & 0xFF;
        int valueBits = symbol & 0xF;
        int coefficients =
            valueBits == 0 && symbol != SIXTEEN_ZEROS ? COEFFICIENTS : (symbol >> 4) + 1;
        int end = next + (1 << (LONGEST_CODE - length));
        short step = (short) (coefficients << 8 | (length + valueBits));
        Arrays.fill(table, next, Objects.checkIndex(end, ALL_CODES), step);
        if (length <= SHORT_CODE) {
          int shift = LONGEST_CODE - SHORT_CODE;
          Arrays.fill(table, ALL_CODES + (next >> shift), ALL_CODES + (end >> shift), step);
        }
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
    int bit = 0;
    for (int left = units; left > 0; left--) {
      for (int block = 0; block < unit.length; block += 2) {
        bit = afterBlock(bit, unit[block], unit[block + 1]);
        if (bit < 0 || bit >> 3 > bytes) {
          return false;
        }
      }
    }
    return Math.ceilDiv(bit, 8) == bytes;
  }

  /** The bit at which the next block starts, or -1 if a code is not valid. */
  private int afterBlock(int start, short[] dc, short[] ac) {
    int bit = start;
    int step = step(dc, bitsAt(bit));
    bit += step & 0xFF;
    int coefficient = 1;
    while (step != 0 && coefficient < COEFFICIENTS) {
      // At least 57 of these bits are good, so a code may start in any of the first 41.
      long bits = bitsAt(bit);
      int used = 0;
      do {
        step = step(ac, bits << used);
        used += step & 0xFF;
        coefficient += step >> 8;
      } while (step != 0 && coefficient < COEFFICIENTS && used <= 41);
      bit += used;
    }
    return step == 0 ? -1 : bit;
  }

  private long bitsAt(int bit) {
    return codes.getLong(bit >> 3) << (bit & 7);
  }

  private static int step(short[] table, long bits) {
    int step = table[ALL_CODES + (int) (bits >>> (Long.SIZE - SHORT_CODE))];
    return step != 0 ? step : table[(int) (bits >>> (Long.SIZE - LONGEST_CODE))];
  }
}

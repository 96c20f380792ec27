package org.roadsight.vision.decoding;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.picture.Size;

/**
 * The layout of an ordinary JPEG: baseline, YCbCr as 4:4:4, 4:2:2 or 4:2:0, in one scan.
 *
 * <p>If such a file is sound, libjpeg-turbo gives the very pixels of Java's decoder, several times
 * as fast. But through OpenCV it reports no damage, and fills what is lost with grey. So the codes
 * are checked here first, and any file that is odd or damaged is left to Java's decoder.
 */
final class JpegScan {
  private static final int BASELINE = 0xC0;
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int START_OF_SCAN = 0xDA;
  private static final int QUANTISERS = 0xDB;
  private static final int RESTART_INTERVAL = 0xDD;
  private static final int JFIF = 0xE0;
  private static final List<Integer> LUMA_SAMPLINGS = List.of(0x11, 0x21, 0x22);

  private final byte[] file;
  private final short[][] tables = new short[32][];
  private final List<short[]> unit = new ArrayList<>();
  private Size size = new Size(0, 0);
  private int across;
  private int down;
  private int restartInterval;
  private int start;

  private JpegScan(byte[] file) {
    this.file = file;
  }

  /** Of a file as {@link JpegSegments#withoutMetadata} gives it. Empty if it is not ordinary. */
  static Optional<JpegScan> of(byte[] file) {
    var scan = new JpegScan(file);
    try {
      return scan.readHeader(ByteBuffer.wrap(file).position(2))
          ? Optional.of(scan)
          : Optional.empty();
    } catch (IndexOutOfBoundsException | BufferUnderflowException _) {
      return Optional.empty();
    }
  }

  Size size() {
    return size;
  }

  /** Whether every code is valid, and they fill the picture exactly. */
  boolean isSound() {
    int units = Math.ceilDiv(size.width(), 8 * across) * Math.ceilDiv(size.height(), 8 * down);
    return new HuffmanWalk(file, start)
        .fills(units, restartInterval == 0 ? units : restartInterval, unit.toArray(short[][]::new));
  }

  private boolean readHeader(ByteBuffer header) {
    while (true) {
      int marker = header.getShort() & 0xFF;
      int length = header.getChar() - 2;
      ByteBuffer segment = header.slice(header.position(), length);
      header.position(header.position() + length);
      boolean ordinary =
          switch (marker) {
            case JFIF, QUANTISERS -> true;
            case BASELINE -> readFrame(segment);
            case HUFFMAN_TABLES -> readTables(segment);
            case RESTART_INTERVAL -> (restartInterval = segment.getChar()) >= 0;
            case START_OF_SCAN -> across > 0 && readScan(segment);
            default -> false;
          };
      if (!ordinary || marker == START_OF_SCAN) {
        start = header.position();
        return ordinary;
      }
    }
  }

  /** Precision, height, width, and for each of three components its ID, sampling and quantiser. */
  private boolean readFrame(ByteBuffer frame) {
    size = new Size(frame.getChar(3), frame.getChar(1));
    int sampling = frame.get(7);
    across = sampling >> 4;
    down = sampling & 0xF;
    return frame.get(0) == 8
        && frame.get(5) == 3
        && frame.get(6) == 1
        && LUMA_SAMPLINGS.contains(sampling)
        && frame.getShort(9) == 0x0211
        && frame.getShort(12) == 0x0311;
  }

  private boolean readTables(ByteBuffer segment) {
    while (segment.hasRemaining()) {
      tables[segment.get() & 0xFF] = HuffmanWalk.table(segment);
    }
    return true;
  }

  /** For each component its ID and tables, and then the range of coefficients: all of them. */
  private boolean readScan(ByteBuffer scan) {
    for (int component = 0; component < 3; component++) {
      int choice = scan.get(2 + 2 * component) & 0xFF;
      short[] dc = tables[choice >> 4];
      short[] ac = tables[0x10 | (choice & 0xF)];
      if (scan.get(1 + 2 * component) != component + 1 || dc == null || ac == null) {
        return false;
      }
      for (int block = component == 0 ? across * down : 1; block > 0; block--) {
        unit.addAll(List.of(dc, ac));
      }
    }
    return scan.get(0) == 3 && scan.getShort(7) == 63 && scan.get(9) == 0;
  }
}

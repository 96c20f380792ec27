package org.roadsight.vision.decoding;

import com.google.common.primitives.Shorts;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/** Removes everything but the picture from a JPEG file, without decoding it. */
final class JpegSegments {
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int START_OF_IMAGE = 0xD8;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int START_OF_SCAN = 0xDA;
  private static final int JFIF = 0xE0;
  private static final int ADOBE = 0xEE;
  private static final int LAST_APPLICATION = 0xEF;
  private static final int COMMENT = 0xFE;

  /** Says that the colours are YCbCr, and has no thumbnail. */
  private static final byte[] PLAIN_JFIF =
      HexFormat.of().parseHex("ffe000104a46494600010100000100010000");

  /** The marker, the length without any appendix, and "Adobe". */
  private static final byte[] ADOBE_START = HexFormat.of().parseHex("ffee000e41646f6265");

  private static final int ADOBE_LENGTH = 16;

  private JpegSegments() {}

  static boolean isJpeg(byte[] file) {
    return file.length >= 2 && file[0] == (byte) 0xFF && file[1] == (byte) START_OF_IMAGE;
  }

  /** Drops EXIF, XMP, colour profiles, thumbnails, comments and whatever follows the picture. */
  static byte[] withoutMetadata(byte[] file) throws EOFException {
    var kept = new ByteArrayOutputStream(file.length);
    boolean adobe = false;
    boolean tables = false;
    int at = nextMarker(file, 2);
    while (at < file.length && (file[at + 1] & 0xFF) != END_OF_IMAGE) {
      int marker = file[at + 1] & 0xFF;
      int end = segmentEnd(file, at);
      int next = nextMarker(file, end);
      // The start of Adobe's segment is not metadata: it says how the colours are coded.
      if (marker == ADOBE && isAdobes(file, at, end)) {
        adobe = true;
        kept.writeBytes(ADOBE_START);
        kept.write(file, at + ADOBE_START.length, ADOBE_LENGTH - ADOBE_START.length);
      }
      tables |= marker == HUFFMAN_TABLES;
      if (marker != COMMENT && (marker < JFIF || marker > LAST_APPLICATION)) {
        kept.write(file, at, (marker == START_OF_SCAN ? next : end) - at);
      }
      at = next;
    }
    var whole = new ByteArrayOutputStream(kept.size() + PLAIN_JFIF.length + 4);
    whole.write(file, 0, 2);
    if (!adobe) {
      whole.writeBytes(PLAIN_JFIF);
    }
    if (!tables) {
      // Frames of Motion JPEG leave the standard tables out.
      write(0x00, JPEGHuffmanTable.StdDCLuminance, whole);
      write(0x10, JPEGHuffmanTable.StdACLuminance, whole);
      write(0x01, JPEGHuffmanTable.StdDCChrominance, whole);
      write(0x11, JPEGHuffmanTable.StdACChrominance, whole);
    }
    whole.writeBytes(kept.toByteArray());
    // Some cameras leave the end marker out. If data is missing too, the decoder says so.
    whole.writeBytes(new byte[] {(byte) 0xFF, (byte) END_OF_IMAGE});
    return whole.toByteArray();
  }

  private static boolean isAdobes(byte[] file, int at, int end) {
    return end - at >= ADOBE_LENGTH
        && Arrays.equals(file, at + 4, at + ADOBE_START.length, ADOBE_START, 4, ADOBE_START.length);
  }

  private static void write(int id, JPEGHuffmanTable table, ByteArrayOutputStream out) {
    short[] counts = Arrays.copyOf(table.getLengths(), 16);
    int length = 3 + counts.length + table.getValues().length;
    out.writeBytes(new byte[] {(byte) 0xFF, (byte) HUFFMAN_TABLES, 0, (byte) length, (byte) id});
    for (short value : Shorts.concat(counts, table.getValues())) {
      out.write(value);
    }
  }

  private static int segmentEnd(byte[] file, int at) throws EOFException {
    if (at + 4 <= file.length) {
      int end = at + 2 + ((file[at + 2] & 0xFF) << 8 | (file[at + 3] & 0xFF));
      if (end <= file.length) {
        return end;
      }
    }
    throw new EOFException();
  }

  /** Skips coded data, in which 0xFF is followed only by zero, padding or a restart number. */
  private static int nextMarker(byte[] file, int from) {
    for (int at = from; at + 1 < file.length; at++) {
      if (file[at] == (byte) 0xFF) {
        int next = file[at + 1] & 0xFF;
        if (next != 0 && next != 0xFF && (next < 0xD0 || next > 0xD7)) {
          return at;
        }
      }
    }
    return file.length;
  }
}

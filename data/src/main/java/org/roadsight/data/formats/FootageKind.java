package org.roadsight.data.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file is, by its extension or, if that says nothing, by its first bytes. */
public enum FootageKind {
  PICTURE,
  VIDEO,
  OTHER;

  /** With kinds that cannot be decoded, so that they are set aside by name and not passed over. */
  private static final Set<String> PICTURES =
      Set.of(
          "jpg", "jpeg", "jpe", "jfif", "png", "bmp", "gif", "tif", "tiff", "webp", "heic", "avif");

  private static final Set<String> VIDEOS =
      Set.of(
          "mp4", "m4v", "mov", "avi", "mkv", "webm", "wmv", "asf", "flv", "mpg", "mpeg", "mts",
          "m2ts", "3gp", "ogv", "mxf", "vob", "dav", "h264", "264", "h265", "265", "hevc", "mjpg",
          "mjpeg", "y4m");
  private static final Set<String> TEXTS =
      Set.of("txt", "json", "jsonl", "xml", "csv", "yaml", "yml", "names", "md", "bak");

  private static final int HEAD = 377;
  private static final Pattern PICTURE_START =
      Pattern.compile(
          "(?s)\\xFF\\xD8\\xFF|\\x89PNG|RIFF.{4}WEBP|II\\*\\x00|MM\\x00\\*|BM.{4}\\x00{4}");

  /** MP4, AVI, Matroska, and three packets of an MPEG transport stream. */
  private static final Pattern VIDEO_START =
      Pattern.compile("(?s).{4}ftyp(?!M4A)|RIFF.{4}AVI |\\x1A\\x45\\xDF\\xA3|G.{187}G.{187}G");

  public static FootageKind of(Path file) {
    String extension = Listing.extension(file);
    if (isFootageExtension(extension)) {
      return PICTURES.contains(extension) ? PICTURE : VIDEO;
    }
    String head = TEXTS.contains(extension) ? "" : head(file);
    if (PICTURE_START.matcher(head).lookingAt()) {
      return PICTURE;
    }
    return VIDEO_START.matcher(head).lookingAt() ? VIDEO : OTHER;
  }

  static boolean isPictureName(String name) {
    return PICTURES.contains(Ascii.toLowerCase(name.substring(name.lastIndexOf('.') + 1)));
  }

  /** In lower case, without its dot. */
  static boolean isFootageExtension(String extension) {
    return PICTURES.contains(extension) || VIDEOS.contains(extension);
  }

  private static String head(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD), ISO_8859_1);
    } catch (IOException _) {
      // Neither its name nor its content says that it is footage.
      return "";
    }
  }
}

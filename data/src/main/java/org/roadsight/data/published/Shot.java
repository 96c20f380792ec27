package org.roadsight.data.published;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture that a record names.
 *
 * @param tail the end of its path, which is enough to tell it from the benchmark's other pictures
 * @param camera its camera or clip, where the layout tells
 * @param marking how to make it, if the download has no such file
 */
public record Shot(String tail, @Nullable String camera, @Nullable Marking marking) {
  private static final Splitter STEPS = Splitter.on(CharMatcher.anyOf("/\\")).omitEmptyStrings();

  /** A red rectangle on another picture, in pixels. */
  public record Marking(Shot plain, double x, double y, double width, double height) {}

  /** Known by the last steps of this path. */
  static Shot of(String path, int length) {
    List<String> steps = steps(path);
    List<String> tail = steps.subList(Math.max(0, steps.size() - length), steps.size());
    return new Shot(String.join("/", tail), null, null);
  }

  /** Known by its name and its folder, which is its camera or clip. */
  static Shot inCameraFolder(String path) {
    return new Shot(inFolder(path), folder(path), null);
  }

  /** Its name, whichever machine the path is from. */
  public static String name(String path) {
    return of(path, 1).tail();
  }

  /** Its name after that of its folder. */
  public static String inFolder(String path) {
    return of(path, 2).tail();
  }

  /** The name of the folder that holds it, which is empty if the path has none. */
  public static String folder(String path) {
    List<String> steps = steps(path);
    return steps.size() < 2 ? "" : steps.get(steps.size() - 2);
  }

  static List<String> steps(String path) {
    return STEPS.splitToList(path);
  }
}

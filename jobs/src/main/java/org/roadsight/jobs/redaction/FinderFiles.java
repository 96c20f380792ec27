package org.roadsight.jobs.redaction;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.hub.Hub;
import org.roadsight.vision.redaction.Region;

/** Where the finders come from: a file that the user names, or the hub. */
enum FinderFiles {
  FACE(
      "face",
      "opencv/face_detection_yunet",
      "face_detection_yunet_2023mar.onnx",
      "YuNet or CenterFace"),
  TEXT(
      "text",
      "PaddlePaddle/PP-OCRv6_small_det_onnx",
      "inference.onnx",
      "a PaddleOCR text detector");

  private final String word;
  private final String usualModel;
  private final String fileName;
  private final String families;

  FinderFiles(String word, String usualModel, String fileName, String families) {
    this.word = word;
    this.usualModel = usualModel;
    this.fileName = fileName;
    this.families = families;
  }

  static FinderFiles of(Region.Kind kind) {
    return switch (kind) {
      case FACE -> FACE;
      case TEXT -> TEXT;
    };
  }

  /** The ONNX file for a path, a folder or a hub name. Null stands for the default. */
  Path locate(@Nullable String named, Hub hub) {
    String name = requireNonNullElse(named, usualModel);
    Path path = Path.of(name);
    if (!Files.exists(path) && Hub.isName(name) && !Ascii.toLowerCase(name).endsWith(".onnx")) {
      return hub.snapshot(name, List.of(fileName)).resolve(fileName);
    }
    Path file = Files.isDirectory(path) ? path.resolve(fileName) : path;
    if (!Files.isRegularFile(file)) {
      throw new RoadsightException("There is no file " + file + ".");
    }
    return file;
  }

  String waysOut(RoadsightException cause) {
    return """
    The %s finder cannot be had. %s
      Download https://huggingface.co/%s/resolve/main/%s
      and add --%s-model FILE, which takes %s.
    """
        .formatted(word, cause.getMessage(), usualModel, fileName, word, families);
  }
}

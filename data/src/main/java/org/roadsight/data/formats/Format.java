package org.roadsight.data.formats;

import java.util.List;
import java.util.function.Function;

/**
 * A way to write labels down.
 *
 * @param name as in a sentence
 * @param reader gives no sheets if the folder holds nothing in this format
 */
record Format(String name, Function<Survey, List<Sheet>> reader) {
  static final Format YOLO = new Format("a YOLO set", Yolo::read);
  static final Format TAGS = new Format("a table of tags", TagTable::read);

  static final List<Format> ALL =
      List.of(
          YOLO,
          new Format("a COCO set", Coco::read),
          new Format("a CVAT export", Cvat::read),
          new Format("a Pascal VOC set", Voc::read),
          new Format("a Label Studio export", LabelStudio::read),
          new Format("a LabelMe set", LabelMe::read),
          new Format("a UA-DETRAC set", Detrac::read),
          TAGS);
}

package org.roadsight.data.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.scene.Taxonomy;

/** A folder of empty files that stand for pictures of 200x100, and labels for them. */
record Samples(Path root) {
  static final Size SIZE = new Size(200, 100);

  /** From 50, 25 to 150, 75 in pixels. */
  static final NamedBox BUS = new NamedBox("bus", new Box(0.25, 0.25, 0.75, 0.75));

  static final String COCO_BUS = "{'image_id': 1, 'category_id': 5, 'bbox': [50, 25, 100, 50]}";
  static final String CVAT_BUS = "<box label='bus' xtl='50' ytl='25' xbr='150' ybr='75'/>";

  static String coco(String picture, String annotations) {
    return """
        {'annotations': [
        %s],
         'images': [{'id': 1, 'file_name': '%s', 'width': 200, 'height': 100}],
         'categories': [{'id': 2, 'name': 'car'}, {'id': 5, 'name': 'bus'}]}
        """
        .formatted(annotations, picture);
  }

  static String cvat(String shapes) {
    return "<annotations><image id='0' name='a.jpg' width='200' height='100'>\n"
        + shapes
        + "</image></annotations>";
  }

  static String voc(String size, String corners) {
    return """
        <annotation><filename>a.jpg</filename>%s
        <object><name>bus</name><part><name>wheel</name><bndbox><xmin>1</xmin></bndbox></part>
        <bndbox><xmin>%s</xmin><ymin>%s</ymin><xmax>%s</xmax><ymax>%s</ymax></bndbox></object>
        </annotation>
        """
        .formatted(
            Stream.concat(Stream.of(size), Splitter.on(' ').splitToStream(corners)).toArray());
  }

  static String labelMe(String shapes) {
    return "{'shapes': [%s], 'imagePath': '..\\\\old\\\\a.jpg', 'imageData': 'AAAA', 'imageWidth': 200, 'imageHeight': 100}"
        .formatted(shapes);
  }

  static String labelStudio(String value) {
    return """
        [{'data': {'image': '/data/upload/3/e97d4735-a.jpg'}, 'predictions': [{'result': []}],
          'annotations': [
            {'updated_at': '2024-02', 'result': [{'original_width': 200, 'original_height': 100, 'value': %s}]},
            {'updated_at': '2024-01', 'result': []},
            {'updated_at': '2024-03', 'was_cancelled': true, 'result': []}]}]
        """
        .formatted(value);
  }

  Samples pictures(String... files) {
    Stream.of(files).forEach(file -> with(file, ""));
    return this;
  }

  /** Single quotes stand for double ones. */
  Samples with(String file, String text) {
    return with(file, text.replace('\'', '"').getBytes(UTF_8));
  }

  Samples with(String file, byte[] bytes) {
    try {
      MoreFiles.createParentDirectories(root.resolve(file));
      Files.write(root.resolve(file), bytes);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  LabelSet read() {
    return read(Map.of());
  }

  LabelSet read(Map<String, String> map) {
    return LabelSet.read(
        Listing.of(root, _ -> false),
        new Lexicon(Taxonomy.standard(), map),
        _ -> Optional.of(SIZE));
  }

  Entry first() {
    return read().entries().getFirst();
  }

  String remarks() {
    return String.join("\n", read().remarks());
  }
}

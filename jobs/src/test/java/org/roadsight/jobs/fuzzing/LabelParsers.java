package org.roadsight.jobs.fuzzing;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Taxonomy;

/** The label formats, each with one file to mutate beside one picture. */
final class LabelParsers {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final String YOLO_NAMES = "names:\n  0: car\n  1: bus\ntrain: images\nnc: 2\n";
  private static final String YOLO_ROWS = "1 0.5 0.5 0.5 0.5\n0 0.1 0.1 0.3 0.1 0.2 0.4\n";

  private LabelParsers() {}

  static List<Parser> all(Path folder) {
    return List.of(
        set(folder, "yolo", "a.txt", YOLO_ROWS, Map.of("data.yaml", YOLO_NAMES)),
        set(folder, "yolo-names", "data.yaml", YOLO_NAMES, Map.of("a.txt", YOLO_ROWS)),
        set(
            folder,
            "tags",
            "tags.csv",
            "file,frame,rain,accident,tags\na.jpg,,1,no,\"fog, night\"\nv.mp4,12.0,0,,\n",
            Map.of()),
        set(
            folder,
            "coco",
            "labels.json",
            """
            {"annotations": [{"image_id": 1, "category_id": 5, "bbox": [50, 25, 100, 50], "iscrowd": 0}],
             "images": [{"id": 1, "file_name": "a.jpg", "width": 200, "height": 100}],
             "categories": [{"id": 5, "name": "bus"}]}
            """,
            Map.of()),
        set(
            folder,
            "cvat",
            "annotations.xml",
            """
            <annotations><meta><task><labels><label><name>bus</name></label></labels></task></meta>
            <image id="0" name="a.jpg" width="200" height="100"><tag label="rain"/>
            <box label="bus" xtl="50" ytl="25" xbr="150" ybr="75" rotation="10"/>
            <polygon label="bus" points="1,2;30,4;20,40"/></image>
            <track label="bus"><box frame="0" outside="0" xtl="5" ytl="2" xbr="15" ybr="7"/>
            <box frame="3" outside="1" xtl="5" ytl="2" xbr="15" ybr="7"/></track></annotations>
            """,
            Map.of()),
        set(
            folder,
            "voc",
            "a.xml",
            """
            <annotation><filename>a.jpg</filename><size><width>200</width><height>100</height></size>
            <object><name>bus</name><difficult>0</difficult>
            <bndbox><xmin>51</xmin><ymin>26</ymin><xmax>150</xmax><ymax>75</ymax></bndbox></object></annotation>
            """,
            Map.of()),
        set(
            folder,
            "labelme",
            "a.json",
            """
            {"shapes": [{"label": "bus", "shape_type": "rectangle", "points": [[50, 25], [150, 75]]}],
             "flags": {"rain": true}, "imagePath": "a.jpg", "imageWidth": 200, "imageHeight": 100}
            """,
            Map.of()),
        set(
            folder,
            "label-studio",
            "export.json",
            """
            [{"data": {"image": "/data/upload/3/e97d4735-a.jpg"}, "annotations": [{"result": [
              {"original_width": 200, "original_height": 100, "value":
               {"x": 25, "y": 25, "width": 50, "height": 50, "rotation": 0, "rectanglelabels": ["bus"]}}]}]}]
            """,
            Map.of()));
  }

  private static Parser set(
      Path folder, String name, String file, String sample, Map<String, String> others) {
    Path root = folder.resolve(name);
    return Parser.ofText(
        name,
        input -> {
          if (!Files.exists(root)) {
            MoreFiles.touch(Files.createDirectories(root).resolve("a.jpg"));
            for (var other : others.entrySet()) {
              Files.writeString(root.resolve(other.getKey()), other.getValue());
            }
          }
          Files.write(root.resolve(file), input);
          var _ =
              LabelSet.read(
                  Listing.of(root, _ -> false),
                  new Lexicon(TAXONOMY, Map.of()),
                  _ -> Optional.of(new Size(200, 100)));
        },
        sample);
  }
}

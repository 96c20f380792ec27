package org.roadsight.data.formats.writing;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.roadsight.data.formats.Entry.NamedBox;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** COCO's own layout: {@code annotations/instances_PART.json} for {@code images/PART}. */
public final class CocoWriter implements SetWriter {
  private record Document(
      Map<String, String> info,
      List<String> licenses,
      List<Category> categories,
      List<Image> images,
      List<Annotation> annotations) {}

  private record Category(int id, String name) {}

  private record Image(int id, String fileName, int width, int height) {}

  private record Annotation(
      int id,
      int imageId,
      int categoryId,
      List<BigDecimal> bbox,
      BigDecimal area,
      int iscrowd,
      List<Integer> segmentation) {}

  @Override
  public void write(Path folder, List<String> classes, List<Page> pages) throws IOException {
    var json =
        JsonMapper.builder().propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();
    Path annotations = Files.createDirectories(folder.resolve("annotations"));
    for (var part : pages.stream().collect(groupingBy(Page::part)).entrySet()) {
      String name = part.getKey().isEmpty() ? "default" : part.getKey();
      json.writeValue(
          annotations.resolve("instances_" + name + ".json"), document(classes, part.getValue()));
    }
  }

  /** Ids count from 1, since COCO's own scorer takes 0 for no match. */
  private static Document document(List<String> classes, List<Page> pages) {
    List<Image> images = new ArrayList<>();
    List<Annotation> annotations = new ArrayList<>();
    for (Page page : pages) {
      images.add(
          new Image(images.size() + 1, page.name(), page.size().width(), page.size().height()));
      for (NamedBox box : page.boxesOrNone()) {
        Page.Pixels at = page.inPixels(box.box());
        BigDecimal width = at.right().subtract(at.left());
        BigDecimal height = at.bottom().subtract(at.top());
        annotations.add(
            new Annotation(
                annotations.size() + 1,
                images.size(),
                classes.indexOf(box.name()) + 1,
                List.of(at.left(), at.top(), width, height),
                width.multiply(height),
                0,
                List.of()));
      }
    }
    List<Category> categories =
        classes.stream().map(it -> new Category(classes.indexOf(it) + 1, it)).toList();
    return new Document(
        Map.of("description", "Exported by roadsight"), List.of(), categories, images, annotations);
  }
}

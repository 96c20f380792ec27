package org.roadsight.data.formats.writing;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.core.picture.Box;
import org.roadsight.data.formats.Entry.NamedBox;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The layout of Ultralytics. A picture that nobody has looked at gets no label file. */
public final class YoloWriter implements SetWriter {
  @Override
  public void write(Path folder, List<String> classes, List<Page> pages) throws IOException {
    Map<String, Object> yaml = new LinkedHashMap<>();
    for (Page page : pages) {
      if (page.part().isEmpty()) {
        yaml.put("train", "images");
        yaml.put("val", "images");
      } else {
        yaml.put(page.part(), "images/" + page.part());
      }
      if (page.boxes() != null) {
        Path file = folder.resolve("labels/" + page.belowImages().replaceFirst("\\.\\w+$", ".txt"));
        MoreFiles.createParentDirectories(file);
        Files.write(file, page.boxes().stream().map(it -> row(it, classes)).toList());
      }
    }
    yaml.put("nc", classes.size());
    yaml.put("names", classes);
    Files.writeString(folder.resolve("data.yaml"), YAMLMapper.shared().writeValueAsString(yaml));
    Files.write(folder.resolve("classes.txt"), classes);
  }

  @Override
  public String onSkipping() {
    return "Delete the label files of frames that you skip.";
  }

  private static String row(NamedBox named, List<String> classes) {
    Box box = named.box();
    return String.format(
        Locale.ROOT,
        "%d %.6f %.6f %.6f %.6f",
        classes.indexOf(named.name()),
        box.centreX(),
        box.centreY(),
        box.x2() - box.x1(),
        box.y2() - box.y1());
  }
}

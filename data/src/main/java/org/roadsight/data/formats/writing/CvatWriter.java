package org.roadsight.data.formats.writing;

import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.data.formats.Entry.NamedBox;

/** CVAT for images 1.1: {@code annotations.xml} beside {@code images}. */
public final class CvatWriter implements SetWriter {
  @Override
  public void write(Path folder, List<String> classes, List<Page> pages) throws IOException {
    try (Writer xml = Files.newBufferedWriter(folder.resolve("annotations.xml"))) {
      xml.write(
          fill(
              """
              <?xml version="1.0" encoding="utf-8"?>
              <annotations>
                <version>1.1</version>
                <meta>
                  <task>
                    <size>%s</size>
                    <mode>annotation</mode>
                    <labels>
              """,
              pages.size()));
      for (String name : classes) {
        xml.write(fill("        <label><name>%s</name><attributes/></label>\n", name));
      }
      xml.write("      </labels>\n    </task>\n  </meta>\n");
      for (int id = 0; id < pages.size(); id++) {
        xml.write(image(id, pages.get(id)));
      }
      xml.write("</annotations>\n");
    }
  }

  private static String image(int id, Page page) {
    var xml =
        new StringBuilder(
            fill(
                "  <image id=\"%s\" name=\"%s\" width=\"%s\" height=\"%s\">\n",
                id, page.belowImages(), page.size().width(), page.size().height()));
    for (NamedBox box : page.boxesOrNone()) {
      Page.Pixels at = page.inPixels(box.box());
      xml.append(
          fill(
              "    <box label=\"%s\" occluded=\"0\" xtl=\"%s\" ytl=\"%s\" xbr=\"%s\" ybr=\"%s\"/>\n",
              box.name(), at.left(), at.top(), at.right(), at.bottom()));
    }
    return xml.append("  </image>\n").toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // the values are escaped first
  private static String fill(String form, Object... values) {
    return form.formatted(
        Stream.of(values)
            .map(it -> XmlEscapers.xmlAttributeEscaper().escape(it.toString()))
            .toArray());
  }
}

package org.roadsight.data.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;

/** Reads XML of any length, a part at a time. It never opens what a file points to. */
public final class XmlFile {
  private static final int MOST_CHARACTERS_IN_ATTRIBUTE = 16 << 20;
  private static final XMLInputFactory FACTORY = XMLInputFactory.newFactory();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    FACTORY.setProperty("com.ctc.wstx.maxAttributeSize", MOST_CHARACTERS_IN_ATTRIBUTE);
    FACTORY.setProperty("com.ctc.wstx.lazyParsing", false);
  }

  /** The file has a DOCTYPE, with which XML can pull in other files or expand without bound. */
  public static final class DoctypeException extends RoadsightException {
    DoctypeException(Place place) {
      super(
          place
              + ": a DOCTYPE is refused, since its entities could pull in other files. Remove it.");
    }
  }

  private interface Work<T> {
    T on(XmlFile file) throws XMLStreamException;
  }

  private final Path file;
  private final XMLStreamReader reader;

  private XmlFile(Path file, XMLStreamReader reader) {
    this.file = file;
    this.reader = reader;
  }

  /** Reads no further than the outermost element's name, and passes over a DOCTYPE. */
  public static String rootName(Path file) {
    return open(
        file,
        xml -> {
          while (!xml.reader.isStartElement()) {
            xml.reader.next();
          }
          return xml.reader.getLocalName();
        });
  }

  public static Element read(Path file) {
    List<Element> children = new ArrayList<>();
    Element root = read(file, children::add);
    return new Element(root.name(), root.attributes(), root.text(), children, root.place());
  }

  /** Hands over each child of the outermost element, and returns that without them. */
  public static Element read(Path file, Consumer<Element> children) {
    return open(
        file,
        xml -> {
          while (xml.reader.next() != XMLStreamConstants.START_ELEMENT) {
            if (xml.reader.getEventType() == XMLStreamConstants.DTD) {
              throw new DoctypeException(place(file, xml.reader.getLocation()));
            }
          }
          Element root = xml.element(children, List.of());
          while (xml.reader.hasNext()) {
            xml.reader.next();
          }
          return root;
        });
  }

  private Element element(Consumer<Element> sink, List<Element> children)
      throws XMLStreamException {
    String name = reader.getLocalName();
    Place place = place(file, reader.getLocation());
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
    }
    var text = new StringBuilder();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        List<Element> below = new ArrayList<>();
        sink.accept(element(below::add, below));
      } else if (reader.hasText()
          && !reader.isWhiteSpace()
          && reader.getEventType() != XMLStreamConstants.COMMENT) {
        text.append(reader.getText());
      }
    }
    return new Element(name, attributes, text.toString().strip(), children, place);
  }

  private static <T> T open(Path file, Work<T> work) {
    try (InputStream bytes = LargeFile.open(file)) {
      return work.on(new XmlFile(file, FACTORY.createXMLStreamReader(bytes)));
    } catch (XMLStreamException e) {
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw place(file, e.getLocation())
          .error("this is not valid XML (%s). Export it again, as UTF-8.".formatted(cause));
    } catch (IOException e) {
      throw LargeFile.unreadable(file, e);
    }
  }

  private static Place place(Path file, @Nullable Location at) {
    return at == null
        ? Place.of(file, 1)
        : new Place(file, at.getLineNumber(), at.getColumnNumber());
  }
}

package org.roadsight.data.text;

import com.google.common.base.Ascii;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An XML element, with its text stripped of the space around it. */
public record Element(
    String name, Map<String, String> attributes, String text, List<Element> children, Place place) {
  public List<Element> all(String child) {
    return children.stream().filter(it -> it.name.equals(child)).toList();
  }

  public Optional<Element> first(String child) {
    return children.stream().filter(it -> it.name.equals(child)).findFirst();
  }

  /** The elements of this name at any depth, but for those within one another. */
  public Stream<Element> below(String descendant) {
    return children.stream()
        .flatMap(it -> it.name.equals(descendant) ? Stream.of(it) : it.below(descendant));
  }

  /** The attribute of this name, else the text of such a child, else empty. */
  public String value(String key) {
    String attribute = attributes.get(key);
    return attribute != null ? attribute.strip() : first(key).map(Element::text).orElse("");
  }

  /** As {@link #value}, but it must be there. */
  public String required(String key) {
    if (value(key).isEmpty()) {
      throw place.error("<%s> has no %s. Add it.".formatted(name, key));
    }
    return value(key);
  }

  /** With a decimal point or comma. */
  public double number(String key) {
    Double number = Doubles.tryParse(required(key).replace(',', '.'));
    if (number == null || !Double.isFinite(number)) {
      throw place.error(
          "%s is \"%s\", which is not a number. Correct it."
              .formatted(key, Ascii.truncate(value(key), 40, "...")));
    }
    return number;
  }

  public double number(String key, double otherwise) {
    return value(key).isEmpty() ? otherwise : number(key);
  }
}

package org.roadsight.jobs.background;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.hub.Hub;
import org.roadsight.jobs.models.Models;

/**
 * One option of a stage, and the values that it may be given.
 *
 * @param name that of the option, or of the parameter if it is {@code positional}
 * @param hint what applies if it is left empty
 * @param choices the value on the command line for each name that is offered
 */
public record Field(
    String name,
    boolean positional,
    String label,
    String hint,
    Type type,
    Map<String, String> choices) {
  public enum Type {
    COUNT("[1-9]\\d{0,8}", "a whole number above 0"),
    SEED("\\d{1,18}", "a whole number"),
    MINUTES("(?=.*[1-9])\\d{0,6}(\\.\\d{1,6})?", "a number above 0"),
    NAME("\\w[\\w.-]{0,63}", "up to 64 letters, digits, dots and hyphens"),
    SWITCH("true", "on or off"),
    ONE("(?!)", "one of those offered"),
    SEVERAL("(?!)", "some of those offered"),
    /** One of the choices, or a hub name. */
    MODEL(
        "(?!)",
        "one of those offered, or a hub name such as "
            + Models.DEFAULT
            + ". Name an endpoint in roadsight.yaml, or put a folder in the workspace's models/");

    private final String pattern;
    private final String words;

    Type(String pattern, String words) {
      this.pattern = pattern;
      this.words = words;
    }
  }

  static Field option(String name, String label, String hint, Type type) {
    return option(name, label, hint, type, Map.of());
  }

  static Field option(
      String name, String label, String hint, Type type, Map<String, String> choices) {
    return new Field(name, false, label, hint, type, choices);
  }

  Field asParameter() {
    return new Field(name, true, label, hint, type, choices);
  }

  /** A word of the command line for each value that is filled in. */
  List<String> words(List<String> values) {
    List<String> given =
        values.stream().map(String::strip).filter(it -> !it.isEmpty()).distinct().toList();
    if (given.size() > 1 && type != Type.SEVERAL) {
      throw refusal();
    }
    return given.stream()
        .map(this::checked)
        .map(it -> positional ? it : "--" + name + (type == Type.SWITCH ? "" : "=" + it))
        .toList();
  }

  private String checked(String value) {
    String offered = choices.get(value);
    if (offered != null) {
      return offered;
    }
    // A command would take a name like "keys/old" for a folder if there is one.
    boolean hubName = type == Type.MODEL && Hub.isName(value) && !Files.exists(Path.of(value));
    if (!hubName && !value.matches(type.pattern)) {
      throw refusal();
    }
    return value;
  }

  private RoadsightException refusal() {
    return new RoadsightException("%s takes %s.".formatted(label, type.words));
  }
}

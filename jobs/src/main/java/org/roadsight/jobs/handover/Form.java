package org.roadsight.jobs.handover;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.data.text.TextFile;

/** A built-in text with blanks such as {@code {{name}}}. A value is never searched for blanks. */
record Form(String blank, Map<String, Object> values) {
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  static Form named(String file) {
    return new Form(TextFile.builtIn("handover/" + file).text(), Map.of());
  }

  Form with(String name, Object value) {
    return new Form(
        blank,
        ImmutableMap.<String, Object>builder().putAll(values).put(name, value).buildOrThrow());
  }

  String text() {
    return BLANK
        .matcher(blank)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    requireNonNull(values.get(found.group(1)), found.group()).toString()));
  }
}

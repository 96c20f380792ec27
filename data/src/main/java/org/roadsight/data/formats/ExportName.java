package org.roadsight.data.formats;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of an exported file's name that leads back to its frame. Labelling tools encode pictures
 * anew, move them and add to their names, but they leave this much.
 *
 * @param forReview whether its labels may be a machine's
 */
public record ExportName(String frameId, boolean forReview) {
  private static final Pattern FORM =
      Pattern.compile("(?i)roadsight[-_](review[-_])?([0-9a-f]{16})");

  public static Optional<ExportName> in(Path file) {
    return in(String.valueOf(file.getFileName()));
  }

  public static Optional<ExportName> in(String name) {
    Matcher match = FORM.matcher(name);
    return match.find()
        ? Optional.of(new ExportName(Ascii.toLowerCase(match.group(2)), match.group(1) != null))
        : Optional.empty();
  }

  public String text() {
    return "roadsight-" + (forReview ? "review-" : "") + frameId;
  }
}

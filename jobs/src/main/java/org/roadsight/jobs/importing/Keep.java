package org.roadsight.jobs.importing;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.roadsight.vision.quality.Fault;

/**
 * What the user takes back from being left out.
 *
 * @param choices reasons, or paths of files and folders as {@code status} lists them
 */
public record Keep(List<String> choices) {
  public static final Keep NOTHING = new Keep(List.of());
  public static final Keep ALL = new Keep(List.of("all"));

  static final String DUPLICATE = "duplicate";
  static final String UNCHANGED = "unchanged";
  private static final Set<String> REASONS =
      Set.of("all", "blank", "card", "smeared", "blurred", DUPLICATE, UNCHANGED);

  public Keep {
    choices = List.copyOf(choices);
  }

  /** Whether a file that was set aside for this reason can be taken back. */
  public static boolean isReversible(String reason) {
    return REASONS.stream()
        .anyMatch(it -> reason.startsWith(it + ":") || reason.startsWith(it + " of "));
  }

  static String reason(Fault fault) {
    return fault.name().toLowerCase(Locale.ROOT);
  }

  boolean takes(String reason, String source, String file) {
    return choices.stream()
        .anyMatch(it -> it.equals("all") || it.equals(reason) || names(it, source, file));
  }

  /** The choices that are no reason and so must be paths. */
  List<String> paths() {
    return choices.stream().filter(it -> !REASONS.contains(it)).toList();
  }

  /** Whether the choice is this frame, its video or one of its folders. */
  static boolean names(String choice, String source, String file) {
    String whole = "/" + source + "/" + file + "/";
    String wanted = "/" + choice.replaceAll("^\\.?/|/$", "");
    return !REASONS.contains(choice)
        && (whole.contains(wanted + "/") || whole.contains(wanted + "#"));
  }
}

package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.jobs.importing.CameraMatch;
import org.roadsight.jobs.importing.Preview;
import org.roadsight.jobs.importing.RemoveJob.Removal;

/** What {@code import --dry-run} and {@code import --remove} print. */
final class ImportText {
  private ImportText() {}

  static String of(Preview preview) {
    var cameras = new TextTable("camera", "files", "match");
    preview.matches().forEach(it -> cameras.row(it.name(), it.files(), match(it)));
    var classes = new TextTable("class", "boxes", "tags", "read as");
    preview
        .classes()
        .forEach(
            it ->
                classes.row(
                    it.name(), it.boxes(), it.tags(), requireNonNullElse(it.meaning(), "unknown")));
    List<String> parts = new ArrayList<>();
    parts.add(
        String.format(
            Locale.ROOT,
            "Nothing was stored. Pictures: %,d. Videos: %,d. Cameras: %,d.%n",
            preview.frames(),
            preview.videos(),
            preview.cameras()));
    parts.add(preview.matches().isEmpty() ? "" : cameras.toString());
    parts.add(preview.classes().isEmpty() ? "" : classes.toString());
    parts.add(StatusText.setAside(preview.setAside()));
    parts.addAll(preview.problems());
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  /** The options without which the import would stop. */
  static String missingMaps(Preview preview) {
    return preview.classes().stream()
        .filter(it -> it.meaning() == null && it.boxes() + it.tags() > 0)
        .map(it -> " --map " + Terminal.quoted(it.name() + "=CLASS"))
        .collect(joining());
  }

  static String of(Removal removal, boolean done) {
    return String.format(
        Locale.ROOT,
        "Frames %s: %,d, of which reviewed: %,d.%s%n%n",
        done ? "removed" : "that would be removed",
        removal.frames(),
        removal.reviewed(),
        removal.datasets().isEmpty()
            ? ""
            : " With them, the datasets that show them: "
                + String.join(", ", removal.datasets())
                + ".");
  }

  private static String match(CameraMatch match) {
    return switch (match.evidence()) {
      case NEW -> "new";
      case NAME -> match.camera() + " by name";
      case VIEW -> match.camera() + " by view";
    };
  }
}

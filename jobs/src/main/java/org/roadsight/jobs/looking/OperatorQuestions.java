package org.roadsight.jobs.looking;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;
import org.roadsight.data.scene.LiveCamera;

/**
 * The question that operators have about each camera. One that is set here replaces that of the
 * camera file, until the file's own changes.
 */
public final class OperatorQuestions {
  private static final int LONGEST = 200;

  private record Entry(String question, String inPlaceOf) {}

  private record Stored(Map<String, Entry> cameras) {}

  private final RecordFile<Stored> file;
  private final Map<String, Entry> entries = new TreeMap<>();

  public OperatorQuestions(Path workspace) {
    file = new RecordFile<>(workspace.resolve("monitor", "questions.json"), Stored.class);
    file.read().ifPresent(it -> entries.putAll(it.cameras()));
  }

  /** One line that ends with a question mark, and so is never the name of a hazard. */
  public synchronized @Nullable String of(LiveCamera camera) {
    String own = tidy(camera.question());
    Entry entry = entries.get(camera.id());
    return Strings.emptyToNull(
        entry != null && entry.inPlaceOf().equals(own) ? entry.question() : own);
  }

  /** Stores it. A blank one removes the camera's question. */
  public synchronized void set(LiveCamera camera, String question) {
    if (question.length() > LONGEST) {
      throw new RoadsightException(
          "A question can have up to %d characters. Shorten it.".formatted(LONGEST));
    }
    Map<String, Entry> changed = new TreeMap<>(entries);
    changed.put(camera.id(), new Entry(tidy(question), tidy(camera.question())));
    file.write(new Stored(changed));
    entries.putAll(changed);
  }

  private static String tidy(@Nullable String question) {
    String line = CharMatcher.whitespace().trimAndCollapseFrom(Strings.nullToEmpty(question), ' ');
    return line.isEmpty() || line.endsWith("?") ? line : line + "?";
  }
}

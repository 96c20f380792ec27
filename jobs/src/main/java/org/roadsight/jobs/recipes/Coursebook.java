package org.roadsight.jobs.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.tuning.Dialogue;
import org.roadsight.data.tuning.TuningFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Recipe;

/**
 * The rows that a stage takes from another trainer's file, with every picture found and read.
 *
 * @param hash changes with the file, with a picture's pixels, and with the rows that are left out
 * @param heldOut how many rows were left out for showing a validation or test frame
 * @param unlearnable how many were left out for having no answer about a picture
 */
public record Coursebook(List<Row> rows, String hash, int heldOut, int unlearnable) {
  private static final Pattern NAME = Pattern.compile("(?i)(.+\\.jsonl?)(?:#([1-9]\\d{0,8}))?");

  /**
   * One of them.
   *
   * @param number its place in the file, from 1
   */
  public record Row(int number, Dialogue dialogue, List<Plate> pictures) {}

  /**
   * A picture of a row.
   *
   * @param frame the pixel hash of the workspace's frame that it shows, or else its own
   */
  public record Plate(Path file, String pixelHash, String frame) {}

  /** The file that a recipe means by a name such as "rows.jsonl#3000", if it is such a name. */
  static Optional<Recipe.File> named(
      String name, UnaryOperator<Path> locate, @Nullable String pictures) {
    return Optional.of(NAME.matcher(name))
        .filter(Matcher::matches)
        .map(
            found -> {
              Path file = locate.apply(Path.of(found.group(1)));
              Path folder =
                  pictures == null ? file.resolveSibling("") : locate.apply(Path.of(pictures));
              return new Recipe.File(
                  file.toString(),
                  folder.toString(),
                  found.group(2) == null ? null : Integer.valueOf(found.group(2)));
            });
  }

  /** The rows are shuffled, always alike, so that any first N are a fair sample. */
  public static Coursebook open(Recipe.File source, Workspace workspace, Progress progress) {
    Path file = Path.of(source.path());
    Hasher hash = Hashing.sha256().newHasher().putString(Sha256.ofFile(file), UTF_8);
    List<Dialogue> all = TuningFile.read(file);
    List<Integer> order = new ArrayList<>(IntStream.range(0, all.size()).boxed().toList());
    Collections.shuffle(order, new Random(0));
    int wanted = Math.min(all.size(), requireNonNullElse(source.rows(), all.size()));
    var plates = new Plates(workspace, source);
    List<Row> rows = new ArrayList<>();
    int heldOut = 0;
    int unlearnable = 0;
    try (var meter = progress.start("Checking " + file.getFileName(), wanted)) {
      for (Iterator<Integer> next = order.iterator(); next.hasNext() && rows.size() < wanted; ) {
        int index = next.next();
        Dialogue dialogue = all.get(index);
        List<Plate> pictures =
            dialogue.pictures().stream().map(it -> plates.find(it, index + 1)).toList();
        if (pictures.stream().anyMatch(plates::isHeldOut)) {
          heldOut++;
        } else if (!dialogue.hasAnswerAboutPicture()) {
          unlearnable++;
        } else {
          rows.add(new Row(index + 1, dialogue, pictures));
          hash.putInt(index);
          pictures.forEach(it -> hash.putString(it.pixelHash(), UTF_8));
          meter.advance(1);
        }
      }
    }
    if (rows.isEmpty()) {
      throw new RoadsightException(
          "%s has nothing to train on%s. Name another file."
              .formatted(
                  file,
                  heldOut > 0
                      ? ": its rows show validation or test frames of the workspace"
                      : ": no row has a picture and an answer"));
    }
    return new Coursebook(rows, hash.hash().toString(), heldOut, unlearnable);
  }
}

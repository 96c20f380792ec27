package org.roadsight.jobs.published;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Scratch;
import org.roadsight.data.published.PictureIndex;
import org.roadsight.data.published.Shot;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.importing.ListedPicture;
import org.roadsight.jobs.stages.Runner;

/** The pictures that a benchmark names. Within its source, each is called by its shot's tail. */
final class Gallery {
  /** Bounds the room that they take in the temporary folder. */
  private static final int MARKED_AT_ONCE = 2000;

  /** A picture that has yet to get its rectangle. */
  private record Unmarked(ListedPicture plain, Shot.Marking marking) {}

  private final List<ListedPicture> found = new ArrayList<>();
  private final List<Unmarked> unmarked = new ArrayList<>();
  private final List<String> missing = new ArrayList<>();

  Gallery(Survey survey, PictureIndex index) {
    Map<Shot, Side> sides = new LinkedHashMap<>();
    for (Survey.Row row : survey.records().elementSet()) {
      // A picture that is on two sides is held out.
      row.shots().forEach(shot -> sides.merge(shot, survey.sideOf(row), Comparators::max));
    }
    Map<String, Shot> byTail = new HashMap<>();
    sides.forEach(
        (shot, side) -> {
          if (byTail.putIfAbsent(shot.tail(), shot) == null) {
            place(shot, side, index);
          }
        });
  }

  int size() {
    return found.size() + unmarked.size() + missing.size();
  }

  /** The files that it will read. */
  Stream<Path> files() {
    return Stream.concat(found.stream(), unmarked.stream().map(Unmarked::plain))
        .map(ListedPicture::picture);
  }

  List<String> missing() {
    return missing;
  }

  void requireAny(Path folder) {
    if (missing.size() == size()) {
      throw new RoadsightException(
          "None of its pictures, such as %s, is under %s. Unpack them there, or name their folder with --pictures."
              .formatted(missing.getFirst(), folder));
    }
  }

  /**
   * Hands the pictures to the gate, and returns the frames that it makes of them. Those that are
   * drawn on here are not masked yet, and stay on this machine.
   */
  Map<String, Frame> admit(
      Runner runner, BiFunction<Runner, List<ListedPicture>, Map<String, Frame>> gate) {
    Map<String, Frame> frames =
        new HashMap<>(found.isEmpty() ? Map.of() : gate.apply(runner, found));
    for (List<Unmarked> some : Lists.partition(unmarked, MARKED_AT_ONCE)) {
      try (Scratch scratch = Scratch.create()) {
        List<ListedPicture> marked =
            some.parallelStream().map(it -> mark(it, scratch.folder())).toList();
        frames.putAll(gate.apply(Runner.THREADS, marked));
      }
    }
    return frames;
  }

  private void place(Shot shot, Side side, PictureIndex index) {
    Optional<Path> own = index.find(shot);
    Optional<Path> file =
        own.or(() -> Optional.ofNullable(shot.marking()).flatMap(it -> index.find(it.plain())));
    if (file.isEmpty()) {
      missing.add(shot.tail());
      return;
    }
    var listed = new ListedPicture(file.get(), shot.tail(), shot.camera(), side);
    if (own.isPresent()) {
      found.add(listed);
    } else {
      unmarked.add(new Unmarked(listed, requireNonNull(shot.marking())));
    }
  }

  private static ListedPicture mark(Unmarked one, Path scratch) {
    ListedPicture plain = one.plain();
    Path file = RedRectangle.draw(plain.picture(), one.marking(), scratch);
    return new ListedPicture(file, plain.file(), plain.camera(), plain.side());
  }
}

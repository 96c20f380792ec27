package org.roadsight.data.published;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.JsonRecords;

/**
 * The arrays of conversations that UniVLT published: LTD, and its conversions of the three driving
 * benchmarks. The first record tells which a file belongs to.
 */
public final class UniVlt {
  private static final Pattern OF_OMNIDRIVE =
      Pattern.compile("omnidrive|nuscenes|cam_(front|back)");
  private static final Pattern OF_CODA =
      Pattern.compile("perspective of the ego car|inside the red rectangle");

  private static final Pattern OMNIDRIVE_TASK =
      Pattern.compile("(?<![a-z])(?:action|perception)s?(?![a-z])");

  private UniVlt() {}

  static Optional<Part> recognise(Path file, String path) {
    return Optional.of(file)
        .filter(_ -> path.endsWith(".json"))
        .flatMap(JsonRecords::firstOfArray)
        .filter(entry -> Conversation.is(entry.json()))
        .flatMap(entry -> benchmark(Conversation.of(entry), file))
        .map(
            benchmark -> {
              Side side = Sides.in(path);
              boolean copy = benchmark == Benchmark.LINGOQA || benchmark == Benchmark.CODA_LM;
              return new Part(benchmark, file, side, copy, () -> items(benchmark, file, side));
            });
  }

  static Stream<Conversation> records(Path file) {
    return JsonRecords.read(file).map(Conversation::of);
  }

  private static Optional<Benchmark> benchmark(Conversation first, Path file) {
    String picture = Ascii.toLowerCase(first.pictures().getFirst());
    String name = Ascii.toLowerCase(String.valueOf(file.getFileName()));
    if (Ltd.is(first)) {
      return Optional.of(Benchmark.LTD);
    }
    if (OF_CODA.matcher(first.exchanges().getFirst().question()).find()) {
      return Optional.of(Benchmark.CODA_LM);
    }
    if (picture.contains("lingoqa") || Shot.folder(picture).matches("[0-9a-f]{32}")) {
      return Optional.of(Benchmark.LINGOQA);
    }
    return Optional.of(Benchmark.OMNIDRIVE)
        .filter(
            _ -> OF_OMNIDRIVE.matcher(picture).find() || name.matches("(action|perception)_.*"));
  }

  private static Stream<Item> items(Benchmark benchmark, Path file, @Nullable Side side) {
    String name = String.valueOf(file.getFileName());
    return switch (benchmark) {
      case LINGOQA -> LingoQa.items(each(file, UniVlt::lingoQa), side);
      case CODA_LM -> each(file, UniVlt::codaLm);
      case OMNIDRIVE -> records(file).map(record -> omniDrive(record, name));
      default -> records(file).map(record -> Ltd.item(record, name));
    };
  }

  private static <T> Stream<T> each(Path file, Function<Conversation, List<T>> reading) {
    return records(file).flatMap(record -> reading.apply(record).stream());
  }

  private static List<LingoQa.Line> lingoQa(Conversation record) {
    String clip = Shot.folder(record.pictures().getFirst());
    return record.map(
        (id, it) ->
            new LingoQa.Line(LingoQa.id(clip, id), record.pictures(), it.question(), it.answer()));
  }

  private static List<Item> codaLm(Conversation record) {
    return record.map(
        (id, it) -> CodaLm.item(id, record.pictures().getFirst(), codaTask(it.question()), it));
  }

  /** By the wording of one of CODA-LM's three questions. */
  public static Task codaTask(String question) {
    if (question.contains("red rectangle")) {
      return Task.REGION_PERCEPTION;
    }
    return question.contains("driving suggestions")
        ? Task.DRIVING_SUGGESTION
        : Task.GENERAL_PERCEPTION;
  }

  /** By a whole word in the name of the file. */
  public static Optional<Task> omniDriveTask(String file) {
    return OMNIDRIVE_TASK
        .matcher(Ascii.toLowerCase(file))
        .results()
        .findFirst()
        .map(
            it ->
                it.group().startsWith("action")
                    ? Task.DRIVING_SUGGESTION
                    : Task.OBJECT_RECOGNITION);
  }

  /** nuScenes starts the name of a picture with that of its drive, before two underscores. */
  public static @Nullable String drive(String picture) {
    String name = Shot.name(picture);
    return name.contains("__") ? name.substring(0, name.indexOf("__")) : null;
  }

  private static Item omniDrive(Conversation record, String file) {
    Task task =
        omniDriveTask(file)
            .orElseThrow(
                () ->
                    new RoadsightException(
                        file
                            + " shows OmniDrive, but not which of its tasks. Put \"action\" or \"perception\" into its name."));
    List<Shot> shots =
        record.pictures().stream()
            .map(picture -> new Shot(Shot.inFolder(picture), drive(picture), null))
            .toList();
    return new Item(
        shots,
        _ ->
            record.map(
                (id, it) ->
                    Samples.open(
                        new Published(Benchmark.OMNIDRIVE, id, record.pictures(), it.answer()),
                        task,
                        it.question())));
  }
}

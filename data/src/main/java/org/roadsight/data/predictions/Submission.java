package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;

/** One model's predictions: a file, or a file for each task. */
record Submission(String name, List<Path> files, List<Prediction> predictions) {
  /** CODA-LM's annotations, as its tools convert them. */
  private static final String CONVERTED =
      "(general_perception|region_perception|driving_suggestion)\\.jsonl?";

  /** In the order given, each under the shortest name that tells them apart. */
  static List<Submission> read(Format format, List<Path> paths) {
    Map<Path, List<Path>> models =
        paths.stream()
            .flatMap(path -> files(format, path))
            .distinct()
            .collect(groupingBy(file -> model(format, file), LinkedHashMap::new, toList()));
    List<Path> keys = List.copyOf(models.keySet());
    List<String> names =
        Stream.<Function<Path, Object>>of(Path::getFileName, Submission::folderName)
            .map(naming -> keys.stream().map(naming).map(String::valueOf).toList())
            .filter(some -> Set.copyOf(some).size() == some.size())
            .findFirst()
            .orElseGet(() -> keys.stream().map(Path::toString).toList());
    return Streams.zip(
            names.stream(),
            models.values().stream(),
            (name, files) ->
                new Submission(
                    name,
                    files,
                    files.stream()
                        .flatMap(file -> new PredictionReader(format, file).read().stream())
                        .toList()))
        .toList();
  }

  /** What of a file's path stands for the model: all but its ending and the name of its task. */
  private static Path model(Format format, Path file) {
    String stem =
        format.hasFilePerTask()
            ? ResultName.of(file).model()
            : MoreFiles.getNameWithoutExtension(file);
    return file.toAbsolutePath().normalize().resolveSibling(stem);
  }

  private static Object folderName(Path model) {
    return String.valueOf(requireNonNullElse(model.getParent(), model).getFileName());
  }

  private static Stream<Path> files(Format format, Path path) {
    if (Files.isRegularFile(path)) {
      return Stream.of(path);
    }
    List<Path> files = filesIn(format, path);
    if (files.isEmpty()) {
      throw new RoadsightException(
          "%s is no file of predictions. Check its name, and give annotations with --references."
              .formatted(path));
    }
    return files.stream();
  }

  /** A folder stands for one model's files, if it has one for each task. */
  static List<Path> filesIn(Format format, Path folder) {
    List<String> names =
        Stream.ofNullable(folder.toFile().list())
            .flatMap(Arrays::stream)
            .filter(name -> format.hasFilePerTask() && name.matches("[^.].*\\.jsonl?"))
            .filter(name -> ResultName.TASK_WORDS.matcher(name).find() && !name.matches(CONVERTED))
            .sorted()
            .toList();
    // CODA-LM's tools save the regions a second time, with their classes.
    return names.stream()
        .filter(name -> !names.contains(name.replace(".json", "_w_label.json")))
        .map(folder::resolve)
        .toList();
  }
}

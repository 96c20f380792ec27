package org.roadsight.jobs.background;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Settings;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.Pretrained;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;

/** What a form may choose from: by the name that is shown, its word on the command line. */
record Offers(Workspace workspace) {
  Map<String, String> datasets() {
    return named(workspace.datasets().all().stream().map(Dataset::name));
  }

  /** Those that are built in and need no other dataset, and the workspace's own. */
  Map<String, String> recipes() {
    Stream<String> own =
        filesIn("recipes")
            .filter(it -> it.toString().endsWith(".yaml"))
            .map(MoreFiles::getNameWithoutExtension);
    return named(
        Stream.concat(Stream.of(Recipes.DEFAULT, "mits", "multi-round", "caption-ablation"), own));
  }

  Map<String, String> detectors() {
    return withOwnModels(named(Stream.of(Pretrained.DEFAULT)), _ -> true);
  }

  /** What can be tuned: the default model, what has been tuned before, and the workspace's own. */
  Map<String, String> bases() {
    Stream<String> earlier =
        new Runs(workspace.runs()).all().stream().map(it -> it.order().baseModel());
    return withOwnModels(
        named(Stream.concat(Stream.of(Models.DEFAULT), earlier)), Files::isDirectory);
  }

  /** Finished runs, named endpoints and the bases. */
  Map<String, String> answerers() {
    Map<String, String> all =
        named(
            Stream.concat(
                new Runs(workspace.runs())
                    .all().stream().filter(TrainingRun::isFinished).map(TrainingRun::name),
                Settings.in(workspace.folder()).endpoints().keySet().stream().sorted()));
    all.putAll(bases());
    return all;
  }

  private Map<String, String> withOwnModels(Map<String, String> offers, Predicate<Path> fits) {
    filesIn("models")
        .filter(fits)
        .forEach(
            it -> {
              String path = it.toAbsolutePath().normalize().toString();
              offers.remove(path);
              offers.put("models/" + it.getFileName(), path);
            });
    return offers;
  }

  private Stream<Path> filesIn(String folder) {
    Path parent = workspace.folder().resolve(folder);
    return Stream.ofNullable(parent.toFile().list())
        .flatMap(Arrays::stream)
        .filter(it -> !it.startsWith("."))
        .sorted()
        .map(parent::resolve);
  }

  private static Map<String, String> named(Stream<String> names) {
    Map<String, String> offers = new LinkedHashMap<>();
    names.forEach(it -> offers.put(it, it));
    return offers;
  }
}

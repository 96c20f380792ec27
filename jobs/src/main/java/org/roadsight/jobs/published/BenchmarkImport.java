package org.roadsight.jobs.published;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.stages.Runner;

/**
 * Makes a dataset of each published benchmark in some folders.
 *
 * <ul>
 *   <li>Its split is kept, and a question is left out only if it lacks a picture, which is named.
 *   <li>A damaged annotation file or a wrong option stops it before anything is stored.
 *   <li>It can be killed and run again. Until it ends, an earlier dataset of that name stays.
 * </ul>
 */
public final class BenchmarkImport {
  public record Result(Changes changes, List<Dataset> datasets) {}

  /** {@code missing} names those of the pictures that are not in the download. */
  public record Forecast(String dataset, int records, int pictures, List<String> missing) {}

  private final Path workspaceFolder;
  private final ImportOptions footage;
  private final BenchmarkOptions options;
  private final Progress progress;

  public BenchmarkImport(
      Path workspaceFolder, ImportOptions footage, BenchmarkOptions options, Progress progress) {
    this.workspaceFolder = workspaceFolder;
    this.footage = footage;
    this.options = options;
    this.progress = progress;
  }

  /** Tells what {@link #run} would do. It opens no picture and stores nothing. */
  public List<Forecast> preview(List<Shipment> shipments) {
    return plan(shipments).stream()
        .map(
            it ->
                new Forecast(
                    it.dataset(),
                    it.survey().records().size(),
                    it.gallery().size(),
                    it.gallery().missing()))
        .toList();
  }

  public Result run(List<Shipment> shipments) {
    return run(shipments, Runner.THREADS);
  }

  /** The runner decodes and masks. */
  public Result run(List<Shipment> shipments, Runner runner) {
    List<Plan> plans = plan(shipments);
    // A finder that cannot be had must stop it before the workspace is touched.
    footage.redaction().open(progress).close();
    Workspace workspace = Workspace.openOrCreate(workspaceFolder);
    Map<String, Frame> before = new HashMap<>();
    workspace.frames().all().forEach(it -> before.put(it.scene().frame().id(), it.scene().frame()));
    Set<Frame> after = new HashSet<>();
    List<Dataset> datasets = new ArrayList<>();
    for (Plan plan : plans) {
      Map<String, Frame> frames = admit(workspace, plan, runner);
      after.addAll(frames.values());
      // A frame keeps the masks of an earlier import, whatever this one asks for.
      var masks = new MaskFiles(workspace);
      boolean masked = frames.values().stream().map(Frame::pixelHash).anyMatch(masks::isMasked);
      var caveats = new Caveats(plan.survey(), frames, masked);
      datasets.add(new Freezer(plan, frames, caveats, workspace.datasets()).freeze(progress));
    }
    int added = (int) after.stream().filter(it -> !before.containsKey(it.id())).count();
    int unchanged = (int) after.stream().filter(it -> it.equals(before.get(it.id()))).count();
    return new Result(new Changes(added, after.size() - added - unchanged, unchanged), datasets);
  }

  private List<Plan> plan(List<Shipment> shipments) {
    List<Plan> plans = new ArrayList<>();
    for (Shipment shipment : shipments) {
      if (!shipment.hasBenchmark()) {
        throw new RoadsightException(
            "%s holds no benchmark, and the other paths do. Import it by itself; or if it has their pictures, give it as --pictures."
                .formatted(shipment.folder()));
      }
      plans.addAll(Plan.of(shipment, footage.split(), options, progress));
    }
    Set<String> names = new HashSet<>();
    for (Plan plan : plans) {
      if (!names.add(plan.dataset())) {
        throw new RoadsightException(
            "Two benchmarks or folders would become the dataset \"%s\". Import one at a time, or name the folder that holds both."
                .formatted(plan.dataset()));
      }
      checkName(plan.dataset(), plan.survey().benchmark());
    }
    return plans;
  }

  private void checkName(String name, Benchmark benchmark) {
    GenerateJob.checkName(name);
    List<Dataset> present =
        Workspace.exists(workspaceFolder)
            ? Workspace.open(workspaceFolder).datasets().all()
            : List.of();
    for (Dataset dataset : present) {
      if (dataset.name().equals(name)) {
        if (dataset.benchmark().orElse(null) != benchmark) {
          throw new RoadsightException(
              "The dataset \"%s\" exists, and is not %s. Choose another name with --dataset."
                  .formatted(name, benchmark.title()));
        }
        progress.note("This replaces the earlier dataset \"%s\".", name);
      }
    }
  }

  private Map<String, Frame> admit(Workspace workspace, Plan plan, Runner runner) {
    Path folder = plan.shipment().folder();
    String source = workspace.sources().registerBenchmark(folder);

    Map<String, Frame> frames =
        plan.gallery()
            .admit(
                runner,
                (where, pictures) ->
                    new ImportJob(workspaceFolder, where, progress).run(folder, pictures, footage));

    Map<String, String> reasons = new TreeMap<>();
    workspace.sources().setAside().stream()
        .filter(it -> it.source().equals(source))
        .forEach(it -> reasons.put(it.file(), it.reason()));
    reasons.keySet().removeAll(frames.keySet());
    plan.survey().parts().forEach(part -> reasons.remove(plan.shipment().name(part.path())));
    plan.survey()
        .damaged()
        .forEach(
            (file, reason) ->
                reasons.put(
                    plan.shipment().name(file), reason.replace(file.toString(), "this file")));
    plan.gallery()
        .missing()
        .forEach(file -> reasons.put(file, "missing, though a record names it"));
    workspace
        .sources()
        .replaceSetAside(
            source,
            reasons.entrySet().stream()
                .map(it -> new SetAside(source, it.getKey(), it.getValue()))
                .toList());
    return frames;
  }
}

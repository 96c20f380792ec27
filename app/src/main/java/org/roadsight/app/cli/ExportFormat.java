package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.writing.CocoWriter;
import org.roadsight.data.formats.writing.CvatWriter;
import org.roadsight.data.formats.writing.SetWriter;
import org.roadsight.data.formats.writing.YoloWriter;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.export.LabelExport;
import org.roadsight.jobs.handover.ModelExport;
import org.roadsight.jobs.handover.Tool;
import org.roadsight.jobs.handover.TrainerExport;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.published.DatasetExport;
import org.roadsight.jobs.writing.SheetExport;

/**
 * Something that {@code export} can write.
 *
 * @param options those of the command that mean something for it; the others are refused
 */
record ExportFormat(String name, Set<String> options, Function<Request, Exported> writer) {
  static final Set<String> LABELS = Set.of("--split", "--queue");
  static final Set<String> DATASET = Set.of("--split", "--dataset");
  static final Set<String> TRAINING = Set.of("--split", "--dataset", "--model", "--recipe");
  static final Set<String> MODEL = Set.of("--model");

  static final List<ExportFormat> ALL =
      List.of(
          // Labels
          new ExportFormat("coco", LABELS, it -> labels(it, new CocoWriter())),
          new ExportFormat("cvat", LABELS, it -> labels(it, new CvatWriter())),
          new ExportFormat("yolo", LABELS, it -> labels(it, new YoloWriter())),
          // Written items
          new ExportFormat("review-sheet", LABELS, ExportFormat::reviewSheet),
          // Datasets
          new ExportFormat("mits", DATASET, it -> dataset(it).mits(it.folder())),
          new ExportFormat("ltd", DATASET, it -> dataset(it).ltd(it.folder())),
          new ExportFormat("parquet", DATASET, it -> dataset(it).parquet(it.folder())),
          new ExportFormat("ms-swift", TRAINING, it -> training(it, Tool.MS_SWIFT)),
          new ExportFormat("llama-factory", TRAINING, it -> training(it, Tool.LLAMA_FACTORY)),
          new ExportFormat("llava", TRAINING, it -> training(it, Tool.LLAVA)),
          // Models
          new ExportFormat("peft", MODEL, it -> model(it).peft(it.folder())),
          new ExportFormat("merged", MODEL, it -> model(it).merged(it.folder())));

  /** What was typed. An option that was not is null, and without {@code --split} all sides. */
  record Request(
      Path workspaceFolder,
      Path folder,
      Set<Side> sides,
      @Nullable String dataset,
      @Nullable String model,
      @Nullable String recipe,
      @Nullable Integer queue,
      Progress progress) {
    Workspace workspace() {
      return Workspace.open(workspaceFolder);
    }

    Dataset datasetIn(Workspace workspace) {
      return workspace.datasets().get(requireNonNullElse(dataset, Dataset.DEFAULT_NAME));
    }
  }

  /** For the command's help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ALL.stream().map(ExportFormat::name).iterator();
    }
  }

  private static DatasetExport dataset(Request request) {
    Workspace workspace = request.workspace();
    return new DatasetExport(
        workspace, request.datasetIn(workspace), request.sides(), request.progress());
  }

  private static Exported reviewSheet(Request request) {
    int rows = requireNonNullElse(request.queue(), SheetExport.DEFAULT_ROWS);
    return new SheetExport(request.workspace(), request.progress())
        .run(request.folder(), request.sides(), rows);
  }

  private static Exported training(Request request, Tool tool) {
    Workspace workspace = request.workspace();
    String recipe = requireNonNullElse(request.recipe(), TrainerExport.USUAL_RECIPE);
    return new TrainerExport(
            workspace, request.datasetIn(workspace), request.sides(), request.progress())
        .write(tool, request.model(), recipe, request.folder());
  }

  private static ModelExport model(Request request) {
    var models = new Models(request.workspaceFolder(), ModelOptions.defaults(), request.progress());
    String name = request.model();
    return new ModelExport(
        name == null ? models.latestRun() : models.resolve(name), request.progress());
  }

  private static Exported labels(Request request, SetWriter writer) {
    var export = new LabelExport(request.workspace(), writer, request.progress());
    return request.queue() == null
        ? export.labels(request.folder(), request.sides())
        : export.queue(request.folder(), request.sides(), request.queue());
  }
}

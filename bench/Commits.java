import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * A runner that does all the work first, and then times the commits alone. The models are tiny, as
 * they do not bear on that.
 *
 * <p>Arguments: the folder that holds the LTA sets, the fixtures and an empty folder.
 */
final class Commits implements Runner {
  private int frames;
  private long nanoseconds;

  public static void main(String[] arguments) {
    Path folder = Path.of(arguments[2]);
    var timer = new Commits();
    System.out.println("| Stage | Frames | Committing, ms a frame |\n|---|---|---|");

    var names = Map.of("lorry_truck", "truck", "bike", "motorcycle");
    new ImportJob(folder, timer, Progress.SILENT)
        .run(
            List.of(Path.of(arguments[0], "lta-2021-boxes")),
            ImportOptions.of(Redaction.NONE).withMap(names));
    timer.print("import");

    Workspace workspace = Workspace.open(folder);
    var dataset = new GenerateJob(workspace, Progress.SILENT).run("default", 0);
    var small = new ModelOptions(32 * 32, null, null, Precision.FP32, 4, true, Device.CPU, 1);
    var models = new Models(workspace, small, Progress.SILENT);
    new EvalJob(workspace, timer, Progress.SILENT)
        .run(
            dataset,
            EvalOptions.ALL,
            List.of(models.resolve(arguments[1] + "/tiny-smolvlm")),
            models);
    timer.print("eval");

    new ImportJob(folder, Progress.SILENT)
        .run(
            List.of(Path.of(arguments[0], "lta-2022-snapshots")), ImportOptions.of(Redaction.NONE));
    String backbone = arguments[1] + "/tiny-resnet";
    new LabelJob(workspace, timer, Progress.SILENT)
        .run(new LabelOptions(60, null, backbone, 2, 0, Precision.FP32, Device.CPU, 1));
    timer.print("label");
  }

  @Override
  public <I, R> Worker<I, R> open(Supplier<Worker<I, R>> here, Supplier<Stage<I, R>> elsewhere) {
    return (items, sink) -> {
      List<R> results = new ArrayList<>();
      here.get().work(items, results::add);
      long start = System.nanoTime();
      results.forEach(sink::accept);
      nanoseconds += System.nanoTime() - start;
      frames += items.size();
    };
  }

  private void print(String stage) {
    System.out.printf(Locale.ROOT, "| %s | %,d | %.2f |%n", stage, frames, nanoseconds / 1e6 / frames);
    frames = 0;
    nanoseconds = 0;
  }
}

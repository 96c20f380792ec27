package org.roadsight.spark;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.serializer.KryoSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.detectors.Round;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.FootageOptions;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.redaction.Target;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Worker;

/** The tests share one cluster. The first needs it to itself, and the last takes a worker away. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class SparkRunnerTest {
  private static final String QUICK_EXECUTORS = "spark.executor.extraJavaOptions";
  private static final ImportOptions MASKED =
      ImportOptions.of(
          new Redaction(
              Set.of(Target.values()),
              "../fixtures/tiny-finders/yunet.onnx",
              "../fixtures/tiny-finders/text.onnx"));
  private static final ImportOptions PLAIN = ImportOptions.of(Redaction.NONE);

  @TempDir static Path home;
  private static Cluster cluster;
  private static Runner spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    System.setProperty(QUICK_EXECUTORS, Cluster.QUICK);
    System.setProperty("spark.serializer", KryoSerializer.class.getName());
    cluster = new Cluster(home);
    spark = Runner.spark(cluster.url(), Progress.SILENT);
  }

  @AfterAll
  static void stop() {
    try (Cluster _ = cluster) {
      spark.close();
    }
  }

  @Test
  @Order(1)
  void killedDriverGoesOnWhereItStopped() throws IOException, InterruptedException {
    Path footage = Footage.pictures(folder.resolve("footage"), 4, 40);
    Path there = folder.resolve("there");
    Process driver =
        cluster.java(
            "driver",
            "-D" + QUICK_EXECUTORS + "=" + Cluster.QUICK,
            "org.roadsight.app.cli.Main",
            "import",
            footage.toString(),
            "--redact",
            "none",
            "-w",
            there.toString(),
            "--spark",
            cluster.url());
    Workspace here = imported("here", footage, PLAIN, Runner.THREADS);
    while (!Files.exists(there.resolve("frames"))
        || Workspace.open(there).frames().all().isEmpty()) {
      assertThat(driver.isAlive()).as(cluster.log("driver")).isTrue();
      Thread.sleep(20);
    }
    driver.destroyForcibly().waitFor();
    int kept = Workspace.open(there).frames().all().size();

    var tally = new Tally("Importing frames");
    Changes changes = new ImportJob(there, spark, tally).run(List.of(footage), PLAIN);

    assertThat(kept).isLessThan(160);
    assertThat(tally.done).isEqualTo(160 - kept);
    assertThat(changes.added()).isEqualTo(160 - kept);
    assertSameFrames(Workspace.open(there), here);
  }

  @Test
  void picturesAndVideosAreMaskedAndSetAsideAsOnThreads() throws IOException {
    Path footage = Footage.pictures(folder.resolve("footage"), 2, 4);
    Files.copy(footage.resolve("caméra 0/0.png"), footage.resolve("caméra 0/copy.png"));
    Files.writeString(footage.resolve("damaged.jpg"), "<html>");
    Files.writeString(footage.resolve("damaged.mp4"), "<html>");
    Footage.film(footage.resolve("gate/20240305_120000.mp4"), 7);
    Footage.film(footage.resolve("ramp/20240305_120000.mp4"), 8);
    ImportOptions options =
        MASKED.withFootage(FootageOptions.DEFAULT.withEvery(Duration.ofSeconds(1)));

    Workspace there = imported("there", footage, options, spark);

    assertSameFrames(there, imported("here", footage, options, Runner.THREADS));
    assertThat(there.sources().setAside()).hasSize(3);
    assertThat(there.frames().scenes())
        .hasSize(8 + 2 * 3)
        .allMatch(it -> new MaskFiles(there).isMasked(it.frame().pixelHash()));
  }

  @Test
  void pretrainedDetectorProposesWhatItDoesOnThreads() throws IOException {
    Path footage = folder.resolve("footage");
    Footage.film(footage.resolve("a.mp4"), 1);
    Footage.film(footage.resolve("b.mp4"), 2);
    Workspace here = imported("here", footage, PLAIN, Runner.THREADS);
    Workspace there = imported("there", footage, PLAIN, Runner.THREADS);
    String detector = "../fixtures/tiny-onnx/v8.onnx";

    assertThat(label(there, detector, spark)).isEqualTo(label(here, detector, Runner.THREADS));
    assertThat(there.proposals().all()).hasSize(4).isEqualTo(here.proposals().all());
    assertThat(there.proposals().all().values()).allMatch(it -> !it.sightings().boxes().isEmpty());
  }

  @Test
  void roundAndItsGroundedModelAnswerAsOnThreads() throws IOException {
    Path footage = Footage.pictures(folder.resolve("footage"), 7, 2);
    Workspace here = imported("here", footage, PLAIN, Runner.THREADS);
    Workspace there = imported("there", footage, PLAIN, Runner.THREADS);

    Round round = label(here, null, Runner.THREADS).round();
    assertThat(label(there, null, spark).round().thresholds()).isEqualTo(round.thresholds());
    String weights = new Rounds(here.detectors()).detector(1).card().weights();
    Set<String> seen = here.findings().seenBy(weights);
    assertThat(there.findings().get(weights, seen))
        .hasSizeGreaterThan(7)
        .isEqualTo(here.findings().get(weights, seen));

    there.findings().forget(weights);
    assertThat(answers(there, spark))
        .hasSizeGreaterThan(30)
        .isEqualTo(answers(here, Runner.THREADS));
  }

  @Test
  @Order(Order.DEFAULT + 1)
  void eachExecutorKeepsOneWorkerOnOneThread() {
    List<Integer> items = IntStream.range(0, 200).boxed().toList();
    List<Probe.Handled> handled = new ArrayList<>();
    probe(List.of(), items, handled::add);

    assertThat(handled).extracting(Probe.Handled::item).isEqualTo(items);
    assertThat(handled.stream().map(Probe.Handled::process).distinct())
        .hasSize(2)
        .doesNotContain(ProcessHandle.current().pid());
    assertThat(
            handled.stream().map(it -> List.of(it.process(), it.thread(), it.worker())).distinct())
        .hasSize(2);
  }

  @Test
  void failureOnAnExecutorIsToldAfterAllThatCameBefore() {
    List<Integer> handled = new ArrayList<>();

    assertThatThrownBy(
            () -> probe(List.of(), List.of(0, 1, 2, -1, 4), it -> handled.add(it.item())))
        .hasMessage("On the executor at 127.0.0.1: No such number.");
    assertThat(handled).containsExactly(0, 1, 2);
  }

  @Test
  void whatAnExecutorCannotSeeIsNamed() throws IOException {
    Path missing = folder.resolve("model");
    assertThatThrownBy(() -> probe(List.of(missing), List.of(1), _ -> {}))
        .hasMessageContaining(missing + " cannot be seen");

    try (Worker<Integer, Probe.Handled> worker =
        spark.open(() -> null, () -> new Probe(folder, List.of()))) {
      // What is left is another folder of the same name.
      MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      assertThatThrownBy(() -> worker.work(List.of(1), _ -> {}))
          .hasMessageContaining(folder + " cannot be seen");
    }
  }

  @Test
  void pictureThatOnlyTheDriverSeesStopsTheImportInsteadOfBeingSetAside() throws IOException {
    assumeTrue(Files.isDirectory(Path.of("/proc/self/cwd")));
    Path footage = Footage.pictures(folder.resolve("footage"), 1, 2);
    // This leads into the working folder of whichever process follows it.
    Path own = Path.of("/proc/self/cwd/../docs/pictures/footage.jpg");
    Path link = Files.createSymbolicLink(footage.resolve("caméra 0/last.jpg"), own);

    assertThatThrownBy(() -> imported("there", footage, PLAIN, spark))
        .hasMessageContaining(link + " cannot be seen");
    assertThat(Workspace.open(folder.resolve("there")).sources().setAside()).isEmpty();
  }

  @Test
  void interruptOrDeadlineStopsAJobOfHours() {
    List<Integer> items = Collections.nCopies(10_000_000, 1);
    assertThatThrownBy(() -> probe(List.of(), items, _ -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();

    List<Probe.Handled> handled = new ArrayList<>();
    probe(
        List.of(),
        items,
        new Sink<>() {
          @Override
          public void accept(Probe.Handled result) {
            handled.add(result);
          }

          @Override
          public boolean wantsMore() {
            return handled.isEmpty();
          }
        });
    assertThat(handled).hasSize(1);
  }

  @Test
  @Order(Order.DEFAULT + 2)
  void killedWorkerLosesAndDoublesNothing() throws IOException {
    Path footage = Footage.pictures(folder.resolve("footage"), 3, 20);
    int[] executorsKilled = {0};
    var tally =
        new Tally("Importing frames") {
          @Override
          void advanced() {
            if (done >= 10 && executorsKilled[0] == 0) {
              executorsKilled[0] = cluster.killWorker();
            }
          }
        };

    Changes changes =
        new ImportJob(folder.resolve("there"), spark, tally).run(List.of(footage), MASKED);

    assertThat(executorsKilled[0]).isEqualTo(1);
    assertThat(tally.done).isEqualTo(60);
    assertThat(changes).isEqualTo(new Changes(60, 0, 0));
    assertSameFrames(
        Workspace.open(folder.resolve("there")), imported("here", footage, MASKED, Runner.THREADS));
  }

  private void probe(List<Path> inputs, List<Integer> items, Sink<Probe.Handled> sink) {
    try (Worker<Integer, Probe.Handled> worker =
        spark.open(() -> null, () -> new Probe(folder, inputs))) {
      worker.work(items, sink);
    }
  }

  private Workspace imported(String name, Path footage, ImportOptions options, Runner runner) {
    new ImportJob(folder.resolve(name), runner, Progress.SILENT).run(List.of(footage), options);
    return Workspace.open(folder.resolve(name));
  }

  private static LabelJob.Result label(Workspace workspace, String detector, Runner runner) {
    return new LabelJob(workspace, runner, Progress.SILENT)
        .run(
            new LabelOptions(
                10, detector, "../fixtures/tiny-resnet", 2, 0, Precision.FP32, Device.CPU, 1));
  }

  private static List<Attempt> answers(Workspace workspace, Runner runner) {
    Dataset dataset = new GenerateJob(workspace, Progress.SILENT).run("default", 0);
    var known =
        new Models(
            workspace,
            new ModelOptions(32 * 32, null, null, Precision.FP32, 4, true, Device.CPU, 1),
            Progress.SILENT);
    Model plain = known.resolve("../fixtures/tiny-smolvlm");
    return new EvalJob(workspace, runner, Progress.SILENT)
            .run(dataset, EvalOptions.ALL, List.of(plain, known.grounded(plain)), known)
            .assessment()
            .first()
            .models()
            .stream()
            .flatMap(it -> it.answers().stream())
            .map(GradedAnswer::attempt)
            .toList();
  }

  private static void assertSameFrames(Workspace actual, Workspace expected) throws IOException {
    assertThat(actual.frames().all()).isEqualTo(expected.frames().all());
    assertThat(actual.sources().setAside()).isEqualTo(expected.sources().setAside());
    assertThat(files(actual)).isEqualTo(files(expected));
  }

  /** The hashes of the pictures and of the records of their masks. */
  private static Map<Path, String> files(Workspace workspace) throws IOException {
    try (Stream<Path> files = Files.walk(PictureStore.in(workspace.folder()).folder())) {
      return files.filter(Files::isRegularFile).collect(toMap(Path::getFileName, Sha256::ofFile));
    }
  }

  /** Counts the units of one kind of work. */
  private static class Tally implements Progress {
    private final String work;
    long done;

    Tally(String work) {
      this.work = work;
    }

    void advanced() {}

    @Override
    public void note(String sentence) {}

    @Override
    public Meter start(String started, long total) {
      return units -> {
        if (started.equals(work)) {
          done += units;
          advanced();
        }
      };
    }
  }
}

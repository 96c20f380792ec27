package org.roadsight.jobs.grounding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.workspace.FindingsStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.train.Journal;
import org.roadsight.jobs.train.TinyStudio;

class GroundingTest {
  private TinyStudio studio;
  private Workspace workspace;
  private Model grounded;

  @BeforeEach
  void trainADetector(@TempDir Path folder) {
    studio = TinyStudio.in(folder);
    workspace = studio.workspace();
    grounded = studio.grounded();
  }

  @Test
  void trainingMeetsTheMistakesOfFirstSightAndThoseFramesComeFirst() {
    var exhibits = new Exhibits(workspace, grounded.grounding(), Progress.SILENT);
    List<DatasetFrame> frames = workspace.datasets().frames(studio.dataset(), Side.TRAIN);
    List<DatasetFrame> last = List.of(exhibits.bestToLearnFirst(studio.dataset()).getLast());
    var ghost = new Detection("truck", new Box(0.11, 0.22, 0.33, 0.44), 1);
    workspace
        .findings()
        .put(
            FindingsStore.FIRST_SIGHT,
            Map.of(last.getFirst().pixels(), new Findings(List.of(ghost), Map.of())));

    assertThat(text(exhibits.toLearn(last))).contains("[11,22,33,44]");
    assertThat(text(exhibits.toAsk(last))).doesNotContain("[11,22,33,44]");
    // Qwen2.5-VL sees these pictures at 56x56.
    assertThat(
            exhibits
                .toLearn(last)
                .getFirst()
                .show(size -> Profile.QWEN2_5_VL.on(size, PixelBudget.DEFAULT))
                .parts()
                .get(1)
                .toString())
        .contains("[6,12,18,25]");
    Set<String> known = workspace.findings().seenBy(FindingsStore.FIRST_SIGHT);
    assertThat(exhibits.bestToLearnFirst(studio.dataset()))
        .containsExactlyInAnyOrderElementsOf(frames)
        .extracting(it -> !known.contains(it.pixels()))
        .contains(true, false)
        .isSorted();
  }

  @Test
  void fileIsShownJustAsItsFrameIsAndNeitherIsReadTwice(@TempDir Path folder) throws IOException {
    List<DatasetFrame> frame =
        workspace.datasets().frames(studio.dataset(), Side.TEST).subList(0, 1);
    List<Exhibit> scored =
        new Exhibits(workspace, grounded.grounding(), Progress.SILENT).toAsk(frame);
    var journal = new Journal();
    List<Exhibit> again = new Exhibits(workspace, grounded.grounding(), journal).toAsk(frame);
    Path copy = Files.copy(scored.getFirst().files().getFirst(), folder.resolve("copy"));
    List<Exhibit> asked = grounded.grounding().orElseThrow().show(List.of(copy), Progress.SILENT);
    Files.delete(copy);

    assertThat(text(asked))
        .isEqualTo(text(scored))
        .isEqualTo(text(again))
        .contains("cars: ", "trucks: ");
    assertThat(journal.done.count("Detecting")).isZero();
  }

  @Test
  void adapterTakesItsDetectorWhereverItGoes(@TempDir Path elsewhere) throws IOException {
    studio.train("a", grounded, Progress.SILENT);
    String fingerprint = studio.models().resolve("a").grounding().orElseThrow().fingerprint();
    Path moved = Files.move(studio.adapter("a").folder(), elsewhere.resolve("adapter"));
    MoreFiles.deleteRecursively(workspace.detectors(), RecursiveDeleteOption.ALLOW_INSECURE);

    Model model =
        new Models(elsewhere, TinyStudio.RUNNING, Progress.SILENT).resolve(moved.toString());
    var journal = new Journal();
    List<AskJob.Answer> answers = new ArrayList<>();
    new AskJob(model, journal)
        .run(
            List.of(workspace.folder().resolve("footage/cam0_0.png")),
            false,
            List.of("Cars?"),
            answers::add);

    assertThat(model.grounding().orElseThrow().fingerprint()).isEqualTo(fingerprint);
    assertThat(journal.done.count("Detecting")).isOne();
    assertThat(answers).hasSize(1);
  }

  @Test
  void groundedRunNeverAnswersWithoutItsDetector() throws IOException {
    studio.train("a", grounded, Progress.SILENT);
    MoreFiles.deleteRecursively(
        studio.adapter("a").folder().resolve("detector"), RecursiveDeleteOption.ALLOW_INSECURE);

    assertThatThrownBy(() -> studio.models().resolve("a")).hasMessageContaining("is missing");
  }

  @Test
  void groundedRunIsScoredBesideAPlainRunAndItsDetector() throws IOException {
    TrainingRun plain = studio.train(null, studio.pretrained(), Progress.SILENT);
    TrainingRun run = studio.train(null, grounded, Progress.SILENT);
    Model tuned = studio.models().latest();

    EvalJob.Result result =
        new EvalJob(workspace, Progress.SILENT)
            .run(studio.dataset(), EvalOptions.ALL, List.of(tuned), studio.models());

    assertThat(run.losses()).isNotEqualTo(plain.losses());
    assertThat(tuned.base().orElseThrow().fingerprint())
        .isEqualTo(studio.pretrained().fingerprint())
        .isNotEqualTo(grounded.fingerprint());
    assertThat(result.assessment().first().models())
        .extracting(ModelResult::name, ModelResult::role)
        .endsWith(
            tuple("run-2", Role.TUNED), tuple("run-1", Role.OTHER), tuple("detector", Role.OTHER));
    assertThat(result.assessment().first().detectorLeads())
        .extracting(Gain::model, Gain::baseline)
        .containsExactly(tuple("detector", "run-2"));
    assertThat(result.assessment().first().notes())
        .anyMatch(it -> it.startsWith("run-2 is given the detector's findings and the untuned"));
    assertThat(result.report()).hasFileName("a-run-2-vs-run-1.html");
    assertThat(Jsoup.parse(result.report()).select(".detector tbody th").eachText())
        .contains("car", "truck", "vehicle, as one class");
  }

  private static String text(List<Exhibit> exhibits) {
    return ((Part.Text) exhibits.getFirst().show(_ -> Coordinates.PERCENT).parts().get(1)).text();
  }
}

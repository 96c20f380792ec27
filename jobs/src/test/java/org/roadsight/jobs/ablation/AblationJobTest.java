package org.roadsight.jobs.ablation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.generate.Outline;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.train.Team;
import org.roadsight.jobs.train.TinyStudio;
import org.roadsight.jobs.train.TrainOptions;

class AblationJobTest {
  @Test
  void captionArmsLearnTheirOwnCaptionsWithinOneTimeLimit(@TempDir Path folder) {
    TinyStudio studio = TinyStudio.in(folder);
    new GenerateJob(studio.workspace(), Progress.SILENT)
        .run("written", new Outline(studio.workspace(), 0), AblationJobTest::withCaptions);

    AblationJob.Result result =
        new AblationJob(studio.workspace(), studio.models(), Team.ALONE, Progress.SILENT)
            .run(
                "written",
                studio.pretrained(),
                new TrainOptions("c", Recipes.Choice.of("caption-ablation"), null, 1e-6, 0),
                new EvalOptions(Side.TEST, 1));

    assertThat(result.arms()).map(arm -> arm.plan().frames()).containsExactly(1, 1);
    assertThat(result.arms()).map(arm -> arm.losses().getFirst()).doesNotHaveDuplicates();
    assertThat(result.table().orElseThrow().resolve("table.md"))
        .content(UTF_8)
        .contains("c-base-captions", "c-optimized-captions");
  }

  private static List<Sample> withCaptions(DatasetFrame frame, List<Sample> byRule) {
    Stream<Sample> captions =
        Stream.of("base-caption", "optimized-caption")
            .map(
                template ->
                    new Sample(
                        List.of(frame.id()),
                        Task.CAPTION,
                        template,
                        Sample.SCENE,
                        Sample.SCENE,
                        "Describe it.",
                        new Reference.Text(template),
                        Provenance.RULE));
    return Stream.concat(byRule.stream(), captions).toList();
  }
}

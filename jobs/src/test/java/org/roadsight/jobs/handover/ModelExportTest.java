package org.roadsight.jobs.handover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.generate.RoadPictures;
import org.roadsight.jobs.models.Habits;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.ModelSettings;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.train.TinyStudio;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ModelExportTest {
  private static final Path FIXTURES = Path.of("../fixtures").toAbsolutePath().normalize();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tiny-smolvlm",
        "tiny-families/qwen2.5-vl",
        "tiny-families/qwen3-vl",
        "tiny-families/llava-1.5",
        "tiny-families/llava-1.6-mistral"
      })
  void exportsAnswerAsTheAdapterDid(String fixture) throws IOException {
    Path base = FIXTURES.resolve(fixture);
    Model tuned = resolve(adapter(base, base.toString(), _ -> {}));
    var export = new ModelExport(tuned, Progress.SILENT);
    List<String> answers = answers(tuned);
    assertThat(answers).isNotEqualTo(answers(tuned.base().orElseThrow()));

    assertThat(answers(resolve(export.peft(folder.resolve("peft")).folder()))).isEqualTo(answers);
    Model merged = resolve(export.merged(folder.resolve("merged")).folder());
    assertThat(answers(merged)).isEqualTo(answers);
    assertThat(merged.checkpoint().weightFiles()).isEqualTo(tuned.checkpoint().weightFiles());
    assertThat(merged.checkpoint().weights().names())
        .isEqualTo(tuned.checkpoint().weights().names());
  }

  @Test
  void groundedRunLeavesWithItsDetectorAndWhatItLearnt() throws IOException {
    TinyStudio studio = TinyStudio.in(folder.resolve("workspace"));
    studio.train("told", studio.grounded(), Progress.SILENT);
    Model run = studio.models().resolve("told");
    Path out = new ModelExport(run, Progress.SILENT).merged(folder.resolve("merged")).folder();

    Model back = resolve(out);
    assertThat(answers(back)).isEqualTo(answers(run));
    assertThat(back.settings()).isEqualTo(run.settings());
    assertThat(back.learnt()).isNotEmpty().isEqualTo(run.learnt());
    assertThat(out.resolve("README.md"))
        .content()
        .contains(
            "1,024 pixels",
            "from 0 to 100",
            "Detected, nearest first:",
            "[10,50,30,90]",
            "--no-detector");

    Files.move(out.resolve("detector"), folder.resolve("lost"));
    assertThatThrownBy(() -> resolve(out)).hasMessageContaining("is missing");
  }

  @Test
  void rsLoraDividesByTheRootOfTheRank() throws IOException {
    Path base = FIXTURES.resolve("tiny-families/qwen2-vl");
    List<String> plain = answers(resolve(adapter(base, base.toString(), _ -> {})));
    Path stabilised =
        adapter(
            base,
            base.toString(),
            it -> it.put("use_rslora", true).put("lora_alpha", 3 / Math.sqrt(2)));
    assertThat(answers(resolve(stabilised))).isEqualTo(plain);
  }

  @Test
  void adapterOfTheVisionEncoderIsMergedIntoIt() throws IOException {
    Path base = FIXTURES.resolve("tiny-families/qwen2-vl");
    Path adapter = adapter(base, base.toString(), _ -> {});
    long[] shape =
        new Checkpoint(base)
            .weights(it -> it.replaceFirst("^model.visual", "visual"))
            .shape("visual.blocks.0.attn.qkv.weight");
    var backend = new Backend(Device.CPU, Precision.FP32, 1);
    var random = new Random(0);
    Function<Long, Tensor> noise =
        size ->
            backend.floats(
                Floats.toArray(random.doubles(2 * size, -1, 1).boxed().toList()), 2, size);
    String module = "base_model.model.visual.blocks.0.attn.qkv.";
    Scope.run(
        () ->
            Safetensors.write(
                adapter.resolve("adapter_model.safetensors"),
                Map.of(
                    module + "lora_A.weight",
                    noise.apply(shape[1]),
                    module + "lora_B.weight",
                    noise.apply(shape[0]).transpose())));

    Model tuned = resolve(adapter);
    assertThat(answers(tuned))
        .isNotEqualTo(answers(tuned.base().orElseThrow()))
        .isEqualTo(
            answers(
                resolve(
                    new ModelExport(tuned, Progress.SILENT)
                        .merged(folder.resolve("merged"))
                        .folder())));
  }

  @Test
  void baseModelOfAnotherMachineIsFoundBesideTheAdapterOrAskedFor() throws IOException {
    Path base = FIXTURES.resolve("tiny-smolvlm");
    Path adapter = adapter(base, "/cluster/models/smol/", _ -> {});
    assertThatThrownBy(() -> resolve(adapter)).hasMessageContaining("base_model_name_or_path");
    Files.createSymbolicLink(adapter.resolveSibling("smol"), base);
    assertThat(resolve(adapter).checkpoint().folder()).isEqualTo(adapter.resolveSibling("smol"));
    Files.delete(adapter.resolveSibling("smol"));
  }

  /** A copy of the fixture's adapter, which PEFT wrote. */
  private Path adapter(Path base, String baseName, Consumer<ObjectNode> change) throws IOException {
    Path copy = Files.createTempDirectory(folder, "adapter");
    new AdapterFolder(base.resolve("adapter")).copyTo(new AdapterFolder(copy));
    Path file = copy.resolve("adapter_config.json");
    var config = (ObjectNode) JsonMapper.shared().readTree(file);
    change.accept(config.put("base_model_name_or_path", baseName));
    Files.writeString(file, config.toString());
    new Habits(new ModelSettings(new PixelBudget(0, 5000), null, Precision.FP32), 8, false)
        .writeTo(copy);
    return copy;
  }

  private Model resolve(Path model) {
    var options = new ModelOptions(null, null, null, null, 64, false, Device.CPU, 1);
    return new Models(folder, options, Progress.SILENT).resolve(model.toString());
  }

  private List<String> answers(Model model) {
    RoadPictures.write(folder.resolve("asked"), 1, false);
    List<String> answers = new ArrayList<>();
    new AskJob(model, Progress.SILENT)
        .run(
            List.of(folder.resolve("asked/cam0_2.png")),
            false,
            List.of("Is it night?", "Where is the van? {box}"),
            it -> answers.add(it.reply().text()));
    return answers;
  }
}

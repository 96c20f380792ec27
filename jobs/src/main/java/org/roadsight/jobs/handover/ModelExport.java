package org.roadsight.jobs.handover;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.Accessories;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Merger;
import org.roadsight.engine.loading.Blueprint;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.export.FreshFolder;
import org.roadsight.jobs.models.Habits;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;

/**
 * Writes a tuned model into a new folder, with its processor, its detector and a card. Named as a
 * model, the folder answers as the run does.
 */
public record ModelExport(Model model, Progress progress) {
  private interface Weights {
    void write(Path folder, Blueprint base, Adapter adapter, Backend backend) throws IOException;
  }

  public ModelExport {
    if (model.adapter().isEmpty()) {
      throw new RoadsightException(
          "%s has no adapter to export. Train a run, or name one or an adapter's folder with --model."
              .formatted(model.name()));
    }
  }

  public Exported peft(Path folder) {
    return export(
        folder,
        false,
        (draft, _, adapter, _) -> new AdapterFolder(draft).write(adapter, baseName()));
  }

  public Exported merged(Path folder) {
    return export(
        folder,
        true,
        (draft, base, adapter, backend) -> {
          new Merger(base.checkpoint(), base.weights(), adapter, backend).writeTo(draft, progress);
          new Accessories(base.checkpoint()).copyConfigTo(draft, processorSettings(base));
        });
  }

  private Exported export(Path folder, boolean merged, Weights weights) {
    Checkpoint checkpoint = model.checkpoint();
    var accessories = new Accessories(checkpoint);
    if (Hub.isName(baseName())) {
      new Hub(System.getenv(), progress)
          .complete(baseName(), checkpoint.folder(), Accessories.FILES);
    }
    try (Blueprint base = Blueprint.of(checkpoint);
        Memory memory = new Memory()) {
      var backend = new Backend(Device.CPU, Precision.FP32, model.threads());
      Adapter adapter =
          Scope.value(
              () ->
                  model
                      .adapter()
                      .orElseThrow()
                      .read(base.weights(), base.family().adaptedModules(), backend)
                      .kept(memory));
      Profile profile = requireNonNullElse(model.settings().profile(), base.family().profile());
      var card =
          new ModelCard(
              model, profile, accessories.sharedWithModel(processorSettings(base)), merged);
      FreshFolder.fill(
          folder,
          draft -> {
            weights.write(draft, base, adapter, backend);
            accessories.copyTo(draft, processorSettings(base));
            remember(draft);
            Files.writeString(draft.resolve("README.md"), card.text());
          });
      return noted(
          Exported.to(folder).with("adapted modules", adapter.modules().size()), accessories);
    }
  }

  private void remember(Path folder) {
    ModelOptions options = model.options();
    new Habits(
            model.settings(),
            options.maxTokensChosen() ? options.maxTokens() : null,
            model.grounding().isPresent())
        .writeTo(folder);
    model.grounding().ifPresent(it -> it.keepIn(folder));
    new LearntPictures(folder).write(model.learnt());
  }

  private Exported noted(Exported plain, Accessories accessories) {
    Exported done = plain.noting("Its README.md gives the prompt, and code that loads it.");
    if (model.grounding().isPresent()) {
      done =
          done.noting(
              "It expects its detector's findings in the prompt, and only roadsight runs that detector. For other tools, train with --no-detector.");
    }
    return accessories.areComplete()
        ? done
        : done.noting(
            "%s has no tokenizer_config.json, so transformers must take the processor from the published model."
                .formatted(model.checkpoint().folder()));
  }

  private Map<String, Object> processorSettings(Blueprint base) {
    return base.family().processorSettings(model.settings().pixels());
  }

  private String baseName() {
    return model.base().orElseThrow().name();
  }
}

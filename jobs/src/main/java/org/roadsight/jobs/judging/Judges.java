package org.roadsight.jobs.judging;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.core.endpoint.Endpoint;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.judging.ChatJudge;
import org.roadsight.data.judging.Court;
import org.roadsight.data.judging.Judge;
import org.roadsight.data.judging.LingoJudge;
import org.roadsight.data.judging.Prompts;
import org.roadsight.data.workspace.Settings;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.deberta.TextClassifier;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;

/**
 * Finds a judge by any name of a model. Nothing is loaded until it has an answer to hear.
 *
 * @param workspace where runs, endpoints and prompts are looked for; it need not exist
 */
public record Judges(Path workspace, ModelOptions options, Progress progress) {
  /** Room for a few sentences of reasons. An endpoint has its own default. */
  public static final int DEFAULT_TOKENS = 256;

  /** Keeps its verdicts in a folder within {@code home}. */
  public Court court(String name, Path home) {
    Path verdicts = home.resolve("verdicts");
    Optional<Checkpoint> classifier = classifier(name);
    if (classifier.isPresent()) {
      return new Court(lingoJudge(name, classifier.get()), Optional.empty(), verdicts, progress);
    }
    Model model = new Models(workspace, options, progress).resolve(name);
    Prompts prompts = Prompts.read(Workspace.resource(workspace, Prompts.FILE));
    Function<Boolean, Judge> judge =
        plain ->
            new ChatJudge(model.name(), model.fingerprint() + plain, model::open, prompts, plain);
    return new Court(
        judge.apply(false),
        model.isEndpoint() ? Optional.empty() : Optional.of(judge.apply(true)),
        verdicts,
        progress);
  }

  /** A folder or a hub name whose model is a DeBERTa. */
  private Optional<Checkpoint> classifier(String name) {
    if (Endpoint.isAddress(name) || Settings.in(workspace).endpoints().containsKey(name)) {
      return Optional.empty();
    }
    if (Files.isDirectory(Path.of(name))) {
      return Optional.of(new Checkpoint(Path.of(name))).filter(Judges::isDeberta);
    }
    var hub = new Hub(System.getenv(), progress);
    return Optional.of(name)
        .filter(Hub::isName)
        .filter(it -> isDeberta(new Checkpoint(hub.snapshot(it, List.of(Checkpoint.CONFIG)))))
        .map(it -> new Checkpoint(hub.snapshot(it, TextClassifier.FILES)));
  }

  private static boolean isDeberta(Checkpoint checkpoint) {
    return Files.exists(checkpoint.folder().resolve(Checkpoint.CONFIG))
        && checkpoint.config().text("model_type", "").startsWith("deberta");
  }

  /** In fp32, as the benchmark runs it: a logit near 0 must fall on the same side. */
  private Judge lingoJudge(String name, Checkpoint checkpoint) {
    return new LingoJudge(
        name,
        checkpoint.fingerprint(),
        () ->
            new Loaded(
                new TextClassifier(
                    checkpoint, new Backend(options.device(), Precision.FP32, options.threads()))));
  }

  private record Loaded(TextClassifier network) implements LingoJudge.Classifier {
    @Override
    public double logit(String text) {
      return network.logits(text, LingoJudge.MOST_TOKENS)[0];
    }

    @Override
    public void close() {
      network.close();
    }
  }
}

package org.roadsight.data.scoring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;

/**
 * The marks of some models on one side of a dataset, or of some files of predictions.
 *
 * @param datasetHash empty for files of predictions
 * @param frames how many of the {@code allFrames} were answered
 * @param models blind first, if there is a training side, and each tuned model after its base
 * @param gains of each tuned model, over its untuned base and over blind
 * @param pairs of each model over each one before it, leaving out blind and detectors
 * @param detectorLeads of a detector alone, over each model that is given its findings
 * @param tokens of each endpoint that counts them, by its name, whenever its replies were paid for
 * @param notes sentences that a reader of the scores must see, such as that only part of the side
 *     was answered, or that a class cannot be tested
 */
public record Evaluation(
    String dataset,
    String datasetHash,
    Side side,
    int frames,
    int allFrames,
    Terms terms,
    List<TestQuestion> questions,
    List<ModelResult> models,
    List<Gain> gains,
    List<Gain> pairs,
    List<Gain> detectorLeads,
    Map<String, Tokens> tokens,
    List<String> notes) {
  /** How many cameras, or other {@linkplain Terms#cluster clusters}, the questions come from. */
  public int cameras() {
    return (int) questions.stream().flatMap(it -> it.cameras().stream()).distinct().count();
  }

  /** Over the model's own untuned base, or else over the first model that sees. */
  public Optional<Gain> gainOf(ModelResult model) {
    return Stream.concat(gains.stream(), pairs.stream())
        .filter(it -> it.model().equals(model.name()) && it.baselineRole() != Role.BLIND)
        .findFirst();
  }

  /** How much better its detector does alone, if the model is given a detector's findings. */
  public Optional<Gain> detectorLeadOver(ModelResult model) {
    return detectorLeads.stream().filter(it -> it.baseline().equals(model.name())).findFirst();
  }

  /** The first model in this role. */
  public Optional<ModelResult> model(Role role) {
    return models.stream().filter(model -> model.role() == role).findFirst();
  }

  /** Whether these are bare texts that nobody judged, so that only their text metrics count. */
  public boolean isBareText() {
    return questions.getFirst().sample().task() == Task.CAPTION && terms.judge().isEmpty();
  }
}

package org.roadsight.jobs.looking;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.questions.HazardQuestions;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.ServedModel;

/**
 * The detector and the language model, asked alike on validation frames and on live ones.
 *
 * @param grounding how the model is told the findings, if it learnt to read them
 * @param local false for an endpoint, which may have to reason before it answers
 */
public record Eyes(
    Chat chat,
    Optional<Spotter> screen,
    Optional<Grounding> grounding,
    HazardQuestions questions,
    boolean local) {
  private static final String YES = "Yes";
  private static final List<String> CHOICES = List.of(YES, "No");
  private static final Pattern YES_OR_NO = Pattern.compile("(?i)\\W*(yes|no)\\b");

  /** The screen is the model's own detector, or else the latest of the workspace. */
  static Optional<Grounding> detector(Model model, Workspace workspace) {
    return model
        .grounding()
        .or(
            () ->
                new Models(workspace.folder(), model.options(), Progress.SILENT)
                    .groundedIfPossible(model)
                    .grounding());
  }

  public static Eyes of(ServedModel served, Workspace workspace) {
    Model model = served.model();
    return new Eyes(
        served.chat(),
        detector(model, workspace).map(served::spotter),
        model.grounding(),
        new HazardQuestions(
            workspace.taxonomy(), Templates.read(workspace.resource(Templates.FILE))),
        !model.isEndpoint());
  }

  Glance glance(Picture picture, Camera camera) {
    return screen
        .map(
            it ->
                Glance.of(
                    it.detector().detect(picture), it.thresholds(), questions.causes(), camera))
        .orElse(Glance.NONE);
  }

  /** The question about each of these causes, by its name. */
  Map<String, String> about(Collection<String> causes) {
    return Maps.toMap(causes, it -> questions.presence(questions.taxonomy().get(it)));
  }

  /**
   * The probability of "yes" under each question's key, from one pass. One that got no yes or no is
   * left out.
   */
  Map<String, Double> ask(Picture picture, Glance glance, Map<String, String> asked) {
    Sampling sampling = local ? new Sampling(0, 1, null, 1, List.of()) : Sampling.GREEDY;
    List<Branch> branches =
        asked.values().stream().map(it -> new Branch(List.of(it), CHOICES, sampling)).toList();
    List<Reply> replies = chat.answer(new ChatRequest(show(picture, glance, null), branches));
    Map<String, Double> answers = new HashMap<>();
    Streams.forEachPair(
        asked.keySet().stream(),
        replies.stream(),
        (key, reply) -> yes(reply).ifPresent(it -> answers.put(key, it)));
    return answers;
  }

  /** As in training: a picture whose camera is introduced gets only its risks. */
  List<Part> show(Picture picture, Glance glance, @Nullable Camera introduced) {
    return grounding
        .map(
            it ->
                it.show(picture, glance.sightings(), chat.coordinates(picture.size()), introduced))
        .orElse(List.of(new Part.Image(picture)));
  }

  /** A server that gives no probabilities is taken at its word. */
  private static Optional<Double> yes(Reply reply) {
    if (!reply.choices().isEmpty()) {
      return Optional.ofNullable(reply.choices().get(YES)).filter(Double::isFinite);
    }
    Matcher word = YES_OR_NO.matcher(reply.text());
    return word.lookingAt()
        ? Optional.of(Ascii.equalsIgnoreCase(word.group(1), YES) ? 1.0 : 0.0)
        : Optional.empty();
  }
}

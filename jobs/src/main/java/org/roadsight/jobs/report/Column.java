package org.roadsight.jobs.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;

/**
 * How a model is named and coloured throughout the page.
 *
 * @param heading its role, or its name when the role does not single it out
 * @param model the name of the model whose scores or gains stand under it
 * @param over the name of the baseline, if they are gains
 */
public record Column(
    String model,
    @Nullable String over,
    String heading,
    String role,
    String description,
    String exposure) {
  private static final List<String> OTHERS = List.of("other", "other second", "other third");

  /** Its CSS classes. Models that have no role of their own take turns. */
  static String colour(Evaluation evaluation, ModelResult model) {
    int place =
        evaluation.models().stream()
            .filter(it -> it.role() == Role.OTHER)
            .map(ModelResult::name)
            .toList()
            .indexOf(model.name());
    return place < 0 ? model.role().key() : OTHERS.get(place % OTHERS.size());
  }

  static List<Column> of(Evaluation evaluation) {
    return evaluation.models().stream().map(model -> of(evaluation, model)).toList();
  }

  static Column of(Evaluation evaluation, ModelResult model) {
    String role = model.role().key();
    boolean alone = evaluation.models().stream().filter(m -> m.role() == model.role()).count() == 1;
    String heading = alone ? role : model.name();
    String help =
        evaluation.detectorLeadOver(model).isPresent() ? ", given the detector's findings" : "";
    String exposure = model.exposure() == Exposure.UNKNOWN ? "" : model.exposure().words();
    return switch (model.role()) {
      case BLIND ->
          new Column(
              model.name(), null, role, role, "the best answers that need no picture", exposure);
      case UNTUNED, TUNED ->
          new Column(
              model.name(), null, heading, role, (alone ? model.name() : role) + help, exposure);
      case OTHER ->
          new Column(
              model.name(),
              null,
              model.name(),
              colour(evaluation, model),
              "for comparison" + help,
              exposure);
    };
  }
}

package org.roadsight.jobs.background;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.recipes.Recipes;

/**
 * The main options of a stage. Typed text becomes only a number, a plain name or a hub name. Files
 * and addresses can only be chosen, among those that the workspace names.
 */
public record Form(Stage stage, String purpose, List<Field> fields) {
  private static final Field SEED = Field.option("seed", "Seed", "0", Field.Type.SEED);

  public static Form of(Stage stage, Workspace workspace) {
    var offers = new Offers(workspace);
    return switch (stage) {
      case LABEL ->
          new Form(
              stage,
              "Train a detector on the trusted labels, and propose labels for the other frames.",
              List.of(
                  Field.option(
                      "minutes",
                      "Minutes",
                      Long.toString(Math.round(LabelOptions.DEFAULT_MINUTES)),
                      Field.Type.MINUTES),
                  Field.option(
                      "detector",
                      "Pretrained detector",
                      "None: train one",
                      Field.Type.MODEL,
                      offers.detectors()),
                  SEED));
      case GENERATE ->
          new Form(
              stage,
              "Freeze a dataset of questions and captions. It replaces a dataset of the same name.",
              List.of(
                  Field.option("dataset", "Dataset", Dataset.DEFAULT_NAME, Field.Type.NAME),
                  Field.option(
                      "writer",
                      "Writers",
                      "None: questions by rule only",
                      Field.Type.SEVERAL,
                      offers.answerers()),
                  Field.option(
                      "sample",
                      "Frames to try the writers on",
                      "No trial: the whole job",
                      Field.Type.COUNT),
                  SEED));
      case TRAIN ->
          new Form(
              stage,
              "Fine-tune a model on a dataset.",
              List.of(
                  Field.option("model", "Model", Models.DEFAULT, Field.Type.MODEL, offers.bases()),
                  Field.option(
                      "dataset",
                      "Dataset",
                      Dataset.DEFAULT_NAME,
                      Field.Type.ONE,
                      offers.datasets()),
                  Field.option(
                          "recipe", "Recipe", Recipes.DEFAULT, Field.Type.ONE, offers.recipes())
                      .asParameter(),
                  Field.option("name", "Name", "run-1, run-2 and so on", Field.Type.NAME),
                  Field.option("minutes", "Minutes", "No limit", Field.Type.MINUTES),
                  Field.option("frames", "Frames", "All", Field.Type.COUNT),
                  Field.option("epochs", "Epochs", "The recipe's", Field.Type.COUNT),
                  SEED,
                  Field.option(
                      "no-detector", "Without the detector's findings", "", Field.Type.SWITCH)));
      case EVAL ->
          new Form(
              stage,
              "Answer the test side of a dataset and score the answers, beside blind and the untuned model.",
              List.of(
                  Field.option(
                          "models",
                          "Models",
                          "None: the latest run",
                          Field.Type.SEVERAL,
                          offers.answerers())
                      .asParameter(),
                  Field.option(
                      "dataset",
                      "Dataset",
                      Dataset.DEFAULT_NAME,
                      Field.Type.ONE,
                      offers.datasets()),
                  Field.option(
                      "split", "Side", "test", Field.Type.ONE, Map.of("validation", "validation")),
                  Field.option("frames", "Frames", "All", Field.Type.COUNT),
                  Field.option(
                      "judge",
                      "Judge",
                      "None: open answers are unscored",
                      Field.Type.MODEL,
                      offers.answerers()),
                  Field.option(
                      "rules", "Rules", "robust", Field.Type.ONE, Map.of("authors", "authors")),
                  Field.option(
                      "detector",
                      "Also give untuned models the detector's findings",
                      "",
                      Field.Type.SWITCH)));
    };
  }

  /** An option and its value are one word, and parameters follow "--", so no value is an option. */
  List<String> arguments(Function<String, List<String>> values) {
    List<String> options = new ArrayList<>();
    List<String> parameters = new ArrayList<>();
    fields.forEach(
        it -> (it.positional() ? parameters : options).addAll(it.words(values.apply(it.name()))));
    if (!parameters.isEmpty()) {
      options.add("--");
      options.addAll(parameters);
    }
    return options;
  }
}

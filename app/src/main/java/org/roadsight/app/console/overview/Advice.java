package org.roadsight.app.console.overview;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Shell;
import org.roadsight.jobs.status.NextStep;
import org.roadsight.jobs.status.Status;

/** The next step in words, with the page where it is done and the command that does the same. */
record Advice(String title, String reason, @Nullable String address, String command) {
  static Advice of(Status status, Path workspace) {
    NextStep step = NextStep.of(status);
    String command =
        "roadsight %s -w %s".formatted(step.command(), Shell.quoted(workspace.toString()));
    return switch (step.stage()) {
      case IMPORT ->
          new Advice("Import footage", "Pictures, videos and label sets all do.", null, command);
      case LABEL ->
          new Advice(
              "Have a detector propose labels",
              "No frame has labels yet, and questions are made from them.",
              "/runs/new/label",
              command);
      case REVIEW ->
          new Advice(
              "Review the proposed labels",
              "Only labels that a person has checked can be test answers.",
              "/labels",
              command);
      case GENERATE ->
          new Advice(
              "Generate questions",
              status.datasets().isEmpty()
                  ? "The labels are ready to become a dataset."
                  : "Frames, labels or reviews have changed since the dataset was frozen.",
              "/runs/new/generate",
              command);
      case TRAIN ->
          new Advice(
              "Tune a model",
              "No run has learnt from the current dataset.",
              "/runs/new/train",
              command);
      case EVAL ->
          new Advice(
              "See how the tuned model scores",
              "It is compared with the untuned one and a blind guess, on cameras that it has not seen.",
              "/runs",
              command);
    };
  }
}

package org.roadsight.jobs.train;

import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;

/** Refuses a model or a dataset that is of no use for training, before anything is loaded. */
record Admission(Workspace workspace, Progress progress) {
  static void check(Model model) {
    if (model.isEndpoint()) {
      throw new RoadsightException(
          "%s is behind an endpoint, which can be asked and scored but not trained. Give --model a folder or a hub name."
              .formatted(model.name()));
    }
    if (model.settings().profile() == Profile.UNKNOWN) {
      throw new RoadsightException(
          "Boxes cannot be taught in an unknown scale. Leave out --profile, or name another.");
    }
    if (model.base().isPresent()) {
      throw new RoadsightException(
          "%s is already tuned. Name a pretrained model, such as %s."
              .formatted(model.name(), model.base().get().name()));
    }
  }

  void check(List<Dataset> datasets, Model model) {
    for (Dataset dataset : datasets) {
      check(dataset, model);
      datasets.stream().filter(it -> !it.equals(dataset)).forEach(it -> checkApart(it, dataset));
    }
  }

  /** Otherwise the run could never be scored on the second dataset. */
  private void checkApart(Dataset learnt, Dataset tested) {
    DatasetStore store = workspace.datasets();
    int both =
        Sets.intersection(
                DatasetFrame.pictures(store.teachable(learnt)),
                LearntPictures.forbidden(store, tested, Side.TEST))
            .size();
    if (both > 0) {
      throw new RoadsightException(
          "The dataset \"%s\" trains on %d test frames of \"%s\". Generate both again, or leave one out."
              .formatted(learnt.name(), both, tested.name()));
    }
  }

  private void check(Dataset dataset, Model model) {
    int teachable = workspace.datasets().teachable(dataset).size();
    int withheld = dataset.summary().of(Side.TRAIN).frames() - teachable;
    if (withheld > 0) {
      progress.note(
          "Left out of \"%s\", as they show a benchmark's test pictures: %,d training rows.",
          dataset.name(), withheld);
    }
    if (teachable == 0 && dataset.benchmark().isPresent()) {
      throw new RoadsightException(
          "The dataset \"%s\" has nothing to train on. Import its training files too, or score it with \"roadsight eval\"."
              .formatted(dataset.name()));
    }
    if (teachable == 0) {
      throw new RoadsightException(
          "The dataset \"%s\" has no training frames. Import labelled frames of more cameras."
              .formatted(dataset.name()));
    }
    if (dataset.isStale(workspace.frames().revision())) {
      progress.note(
          "Frames or labels have changed since the dataset \"%s\" was generated.", dataset.name());
    }
    model.grounding().ifPresent(it -> check(it, dataset));
  }

  private void check(Grounding detector, Dataset dataset) {
    Set<String> learnt = detector.learnt();
    for (Side side : List.of(Side.TEST, Side.VALIDATION)) {
      if (!Collections.disjoint(
          learnt, LearntPictures.forbidden(workspace.datasets(), dataset, side))) {
        throw new RoadsightException(
            "The detector of round %d learnt frames that are on the %s side of the dataset \"%s\". Run \"roadsight label\" and \"roadsight generate\" again, or give --no-detector."
                .formatted(detector.round().number(), side.key(), dataset.name()));
      }
    }
  }
}

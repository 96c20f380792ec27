package org.roadsight.jobs.label;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.detection.LearnedDetector;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.jobs.detectors.Detecting;
import org.roadsight.jobs.detectors.Lookout;
import org.roadsight.jobs.detectors.Rounds;
import org.roadsight.jobs.stages.Runner;

/** What the parts of one labelling job share. The backend is loaded on first use. */
record Setting(
    Workspace workspace,
    LabelOptions options,
    Budget budget,
    Supplier<Backend> backend,
    Runner runner,
    Progress progress) {
  static Setting start(
      Workspace workspace, LabelOptions options, Budget budget, Runner runner, Progress progress) {
    return new Setting(
        workspace,
        options,
        budget,
        Suppliers.memoize(
            () -> new Backend(options.device(), options.precision(), options.threads())),
        runner,
        progress);
  }

  Rounds rounds() {
    return new Rounds(workspace.detectors());
  }

  /** As {@link #lookout}, but the runner does the detecting. */
  Lookout runnersLookout(String name, Path weights) {
    var stage =
        new Detecting.Learned(workspace.folder(), weights, options.device(), options.precision());
    return new Lookout(
        workspace,
        name,
        () -> LearnedDetector.open(weights, backend.get()),
        stage,
        runner,
        progress);
  }

  /** For the learned detector in this file, whose findings are stored under this name. */
  Lookout lookout(String name, Path weights) {
    return new Lookout(
        workspace, name, () -> LearnedDetector.open(weights, backend.get()), progress);
  }
}

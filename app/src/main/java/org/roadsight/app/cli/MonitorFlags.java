package org.roadsight.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.monitor.LiveMonitor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which {@code serve} watches live cameras. */
final class MonitorFlags {
  @Option(
      names = "--cameras",
      paramLabel = "FILE",
      description = "Watch the cameras in this CSV file, which has the columns id and source.")
  private @Nullable Path cameras;

  @Option(
      names = "--drawn",
      description = "The cameras are drawn or rendered, so thresholds from drawn footage hold.")
  private boolean drawn;

  @Mixin private RedactFlags redaction = new RedactFlags();

  /** Whether an option was given that means nothing without cameras. */
  boolean lacksCameras() {
    return cameras == null && (drawn || redaction.isChosen());
  }

  Optional<LiveMonitor.Options> options() {
    return Optional.ofNullable(cameras)
        .map(it -> new LiveMonitor.Options(it, redaction.redaction(), drawn));
  }
}

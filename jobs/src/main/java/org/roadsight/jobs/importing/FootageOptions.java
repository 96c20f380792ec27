package org.roadsight.jobs.importing;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Which frames to take, and what is known of their cameras.
 *
 * @param every the time between the frames of a video that are looked at; zero for all
 * @param sameCameras from a camera's name in the footage to the camera that it is
 */
public record FootageOptions(
    Duration every, Keep keep, List<Path> cameraFiles, Map<String, String> sameCameras) {
  public static final FootageOptions DEFAULT =
      new FootageOptions(Duration.ofSeconds(2), Keep.NOTHING, List.of(), Map.of());

  public FootageOptions {
    checkArgument(!every.isNegative(), "the interval is negative");
    cameraFiles = List.copyOf(cameraFiles);
    sameCameras = Map.copyOf(sameCameras);
  }

  /** Whether there is something to store even without footage. */
  public boolean describesCameras() {
    return !cameraFiles.isEmpty() || !sameCameras.isEmpty();
  }

  public FootageOptions withEvery(Duration newEvery) {
    return new FootageOptions(newEvery, keep, cameraFiles, sameCameras);
  }

  public FootageOptions withKeep(Keep newKeep) {
    return new FootageOptions(every, newKeep, cameraFiles, sameCameras);
  }
}

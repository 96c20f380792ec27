package org.roadsight.jobs.importing;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.roadsight.data.scene.Zone;

/**
 * A video to read, with what the workspace knows of its frames, by their indexes.
 *
 * @param every as in {@link FootageOptions}
 * @param required are taken whether or not they are chosen
 * @param current are stored as they would be now
 * @param accepted were taken from this very file by an earlier import
 */
record PendingVideo(
    PlannedVideo video,
    List<Zone> zones,
    Stamp stamp,
    Duration every,
    Set<Integer> required,
    Set<Integer> current,
    Set<Integer> accepted) {
  String file() {
    return video.whole().file();
  }

  List<Zone> ignored() {
    return zones.stream().filter(it -> it.kind() == Zone.Kind.IGNORE).toList();
  }
}

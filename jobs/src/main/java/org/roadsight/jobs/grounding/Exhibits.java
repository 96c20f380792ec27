package org.roadsight.jobs.grounding;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.workspace.FindingsStore;
import org.roadsight.data.workspace.Workspace;

/**
 * Makes exhibits of a workspace's frames, with findings if there is a detector. All the detecting
 * is done before a list is returned, so that it never competes with a language model.
 */
public record Exhibits(Workspace workspace, Optional<Grounding> grounding, Progress progress) {
  /** With what the detector sees in them now. */
  public List<Exhibit> toAsk(List<DatasetFrame> frames) {
    return of(frames, Map.of());
  }

  /**
   * With what was seen in them before the detector learnt them, where that is known. On frames that
   * it has learnt it makes too few mistakes, and a model would come to trust it too much.
   */
  public List<Exhibit> toLearn(List<DatasetFrame> frames) {
    return of(
        frames,
        grounding
            .map(it -> it.firstSight(workspace, DatasetFrame.pictures(frames)))
            .orElse(Map.of()));
  }

  /**
   * A dataset's training frames: those whose first sight is known, then others with trusted
   * answers, and last those with only proposals, whose answers merely repeat the findings. Each
   * part is spread over cameras and time, and ordered to {@link Reuse} pictures.
   */
  public List<DatasetFrame> bestToLearnFirst(Dataset dataset) {
    List<DatasetFrame> frames = workspace.datasets().teachable(dataset);
    Set<String> known =
        grounding.isEmpty() ? Set.of() : workspace.findings().seenBy(FindingsStore.FIRST_SIGHT);
    List<DatasetFrame> firstSighted = new ArrayList<>();
    List<DatasetFrame> trusted = new ArrayList<>();
    List<DatasetFrame> proposed = new ArrayList<>();
    Streams.forEachPair(
        frames.stream(),
        workspace.datasets().samples(dataset, frames),
        (frame, samples) -> {
          if (samples.stream().noneMatch(it -> it.provenance().trusted())) {
            proposed.add(frame);
          } else if (known.containsAll(frame.pixelHashes())) {
            firstSighted.add(frame);
          } else {
            trusted.add(frame);
          }
        });
    return Stream.of(firstSighted, trusted, proposed)
        .flatMap(part -> Reuse.order(DatasetFrame.spread(part)).stream())
        .toList();
  }

  private List<Exhibit> of(List<DatasetFrame> frames, Map<String, Sightings> given) {
    Map<String, Sightings> seen = new HashMap<>(given);
    Set<String> unseen = Sets.difference(DatasetFrame.pictures(frames), given.keySet());
    grounding.ifPresent(it -> seen.putAll(it.look(workspace, unseen, progress)));
    return frames.stream()
        .map(
            frame ->
                Exhibit.together(
                        Lists.transform(frame.pixelHashes(), it -> of(it, seen, frame.names())))
                    .named(frame.names()))
        .toList();
  }

  private Exhibit of(String pixelHash, Map<String, Sightings> seen, List<String> cameras) {
    Path file = workspace.frames().pictureFile(pixelHash);
    return grounding
        .map(it -> it.exhibit(file, requireNonNull(seen.get(pixelHash)), cameras))
        .orElseGet(() -> Exhibit.plain(file));
  }
}

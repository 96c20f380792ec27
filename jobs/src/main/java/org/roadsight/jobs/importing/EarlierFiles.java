package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/** What a source already has when only some of its files are named, which alone would mislead. */
record EarlierFiles(List<Scene> scenes) {
  static final EarlierFiles NONE = new EarlierFiles(List.of());

  static EarlierFiles of(Workspace workspace, String source) {
    return new EarlierFiles(
        workspace.frames().all().stream()
            .map(StoredFrame::scene)
            .filter(it -> it.frame().source().equals(source))
            .toList());
  }

  Stream<String> pictures() {
    return scenes.stream()
        .map(it -> it.frame().file())
        .filter(it -> KnownFrames.original(it).equals(it));
  }

  Stream<String> videos() {
    return scenes.stream()
        .map(it -> it.frame().file())
        .filter(it -> !KnownFrames.original(it).equals(it))
        .map(KnownFrames::original);
  }

  /** The side of every frame, if they share one and some of them are being imported again. */
  Optional<Side> onlySide(Origin origin) {
    return scenes.stream()
        .filter(it -> origin.covers(it.frame().file()))
        .findFirst()
        .map(it -> it.frame().publishedSide())
        .filter(side -> scenes.stream().allMatch(it -> it.frame().publishedSide() == side));
  }

  /** Fails if a file that has boxes is named without its label file. */
  void requireTheirLabels(Origin origin, LabelSet set) {
    Set<String> unlabelled =
        set.entries().stream()
            .filter(it -> it.covered().isEmpty())
            .map(Entry::file)
            .collect(toSet());
    for (Scene scene : scenes) {
      String file = KnownFrames.original(scene.frame().file());
      if (!scene.coverage().isEmpty() && unlabelled.contains(file)) {
        throw new RoadsightException(
            "Nothing was imported, because %s would lose its boxes. Name its label files too, or give the folder %s."
                .formatted(file, origin.path()));
      }
    }
  }
}

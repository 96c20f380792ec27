package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.vision.quality.Sketch;

/**
 * Finds the frame to which a new one would add nothing: the same pixels anywhere in the workspace,
 * or the same picture saved again among its camera's latest frames. Labels that differ keep two
 * apart.
 */
final class Duplicates {
  static final int LATEST = 500;

  private record Seen(Scene scene, Sketch sketch) {}

  private final ListMultimap<String, Scene> byPixels = ArrayListMultimap.create(16, 1);
  private final Queue<Seen> latest = EvictingQueue.create(LATEST);

  void add(Scene scene) {
    byPixels.put(scene.frame().pixelHash(), scene);
  }

  void addLatest(Scene scene, Sketch sketch) {
    latest.add(new Seen(scene, sketch));
  }

  Optional<Frame> twin(PlannedFrame planned, Intake.Admitted admitted) {
    Stream<Scene> copies =
        latest.stream()
            .filter(it -> Objects.equals(it.scene().frame().camera(), planned.camera()))
            .filter(it -> it.sketch().isCopyOf(admitted.sketch()))
            .map(Seen::scene);
    return Stream.concat(byPixels.get(admitted.pixels().hash()).stream(), copies)
        .filter(scene -> addsNothing(planned, scene))
        .map(Scene::frame)
        .findFirst();
  }

  private static boolean addsNothing(PlannedFrame planned, Scene scene) {
    boolean sameLabels =
        stated(scene.labels()).equals(stated(planned.labels()))
            && scene.coverage().entrySet().containsAll(planned.coverage().entrySet());
    return (sameLabels || !planned.isLabelled())
        && (planned.side() == null || planned.side() == scene.frame().publishedSide());
  }

  private static Set<Label> stated(List<Label> labels) {
    return labels.stream().filter(it -> !it.provenance().equals(Provenance.RULE)).collect(toSet());
  }
}

package org.roadsight.jobs.importing;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraNames;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.CameraMatch.Evidence;
import org.roadsight.vision.quality.Sketch;
import org.roadsight.vision.quality.View;

/**
 * Gives one camera one ID in all sources, by its name or else by its view. Taken for two, it could
 * be trained on and tested on. It writes nothing until {@link #store}, so previews use it too.
 */
final class CameraMatcher {
  private static final int FRAMES_PER_VIEW = 16;

  /** A camera's view in one source. */
  private record Known(String source, String camera, Supplier<View> view) {}

  private final CameraNames names = new CameraNames();
  private final Map<String, Camera> facts = new HashMap<>();
  private final Map<String, String> aliases = new HashMap<>();
  private final Map<Path, String> sources = new HashMap<>();
  private final Set<String> filmed = new HashSet<>();
  private final List<Known> views = new ArrayList<>();

  /** {@code same} is what the user says, from a name in the footage to a camera. */
  CameraMatcher(Optional<Workspace> workspace, Map<String, String> same) {
    workspace.ifPresent(this::recall);
    aliases.forEach(names::settle);
    same.forEach(
        (name, camera) ->
            join(name, name.equals(camera) ? name : names.find(camera).orElse(camera)));
  }

  /** What is known of the camera with this name, under its ID. */
  Camera factsOf(String name) {
    String id = names.find(name).orElse(name);
    return facts.getOrDefault(id, Camera.of(id));
  }

  void learn(Camera camera) {
    facts.put(camera.id(), camera);
    names.add(camera.id());
    Optional.ofNullable(camera.name()).ifPresent(name -> names.addName(name, camera.id()));
  }

  /**
   * Matches the cameras of a source, which later sources can then match in turn. Within a source
   * two names are two cameras, unless they are just the names of video files.
   */
  List<CameraMatch> match(SourcePlan plan, String source, Progress progress) {
    sources.put(plan.origin().path(), source);
    ListMultimap<String, Path> files = plan.filesByCamera();
    List<CameraMatch> matches = new ArrayList<>();
    try (Progress.Meter meter = progress.start("Matching cameras", files.keySet().size())) {
      Multimaps.asMap(files)
          .forEach(
              (name, its) -> {
                matches.add(match(name, its, plan, source));
                meter.advance(1);
              });
    }
    return matches;
  }

  /** The camera of another source that a picture with no camera of its own shows. */
  Optional<String> showing(Origin origin, Sketch sketch) {
    String source = sources.get(origin.path());
    return likest(
        Suppliers.memoize(() -> View.of(List.of(sketch))), it -> !it.source().equals(source));
  }

  void store(Workspace workspace, Progress progress) {
    CameraImport.store(workspace, facts, aliases, progress);
  }

  /** The cameras with a zone to mask that no footage has. One of them may be misnamed. */
  List<String> maskingNothing() {
    return facts.values().stream()
        .filter(it -> !it.zones(Zone.Kind.MASK).isEmpty() && !filmed.contains(it.id()))
        .map(Camera::id)
        .toList();
  }

  private CameraMatch match(String name, List<Path> files, SourcePlan plan, String source) {
    Supplier<View> view = Suppliers.memoize(() -> Glimpses.view(files));
    Optional<String> byName = names.find(name);
    boolean recording = plan.recordings().contains(name);
    // A camera file can name a camera that is already here under another scheme.
    boolean settled = aliases.containsKey(name) || byName.filter(filmed::contains).isPresent();
    Optional<String> byView =
        settled || plan.drawn()
            ? Optional.empty()
            : likest(view, it -> recording || !it.source().equals(source));
    String id = byView.or(() -> byName).orElse(name);
    if (byView.isPresent()) {
      byName.ifPresent(listed -> join(listed, id));
      join(name, id);
    }
    names.add(id);
    filmed.add(id);
    if (!plan.drawn()) {
      views.add(new Known(source, id, view));
    }
    Evidence evidence =
        byView.isPresent() ? Evidence.VIEW : byName.isPresent() ? Evidence.NAME : Evidence.NEW;
    return new CameraMatch(name, id, evidence, files.size());
  }

  private void join(String name, String id) {
    aliases.replaceAll((_, camera) -> camera.equals(name) ? id : camera);
    aliases.put(name, id);
    names.settle(name, id);
    if (filmed.remove(name)) {
      filmed.add(id);
    }
    views.replaceAll(it -> it.camera().equals(name) ? new Known(it.source(), id, it.view()) : it);
    if (!name.equals(id) && facts.containsKey(name)) {
      facts.put(id, facts.getOrDefault(id, Camera.of(id)).filledFrom(facts.remove(name)));
    }
  }

  private Optional<String> likest(Supplier<View> view, Predicate<Known> eligible) {
    return views.stream()
        .filter(eligible)
        .filter(it -> it.view().get().isSameAs(view.get()))
        .max(comparingDouble(it -> it.view().get().likeness(view.get())))
        .map(Known::camera);
  }

  private void recall(Workspace workspace) {
    workspace.cameras().all().values().forEach(this::learn);
    aliases.putAll(workspace.cameras().aliases());
    filmed.addAll(workspace.cameras().withFrames());
    filmed.forEach(names::add);
    Multimaps.asMap(workspace.sketches().byViewpoint(FRAMES_PER_VIEW))
        .forEach(
            (at, sketches) ->
                views.add(
                    new Known(
                        at.source(),
                        at.camera(),
                        Suppliers.memoize(() -> View.of(Lists.transform(sketches, Sketch::new))))));
  }
}

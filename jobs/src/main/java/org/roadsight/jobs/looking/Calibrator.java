package org.roadsight.jobs.looking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.DiskCache;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Gauge;
import org.roadsight.data.checks.Signals;
import org.roadsight.data.checks.Validation;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelSettings;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sets a model's thresholds on the workspace's validation cameras, and stores them with its
 * identity. What it made of each frame is cached, so a stopped calibration goes on, and new labels
 * cost only the new frames.
 *
 * @param drawn whether the cameras to be watched are drawn. Each kind says nothing of the other.
 */
public record Calibrator(
    Workspace workspace, Model model, Eyes eyes, boolean drawn, Progress progress) {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final long CACHE_BYTES = 64 << 20;

  /** A cause that fewer frames show is no part of its hazard. */
  private static final int FEWEST_OF_A_CAUSE = 2;

  /** What the detector and the language model say of each cause in one frame. */
  private record Seen(Map<String, Double> screen, Map<String, Double> model) {}

  private record Example(Scene scene, Seen seen) {}

  private record Stored(
      String model,
      String fingerprint,
      ModelSettings settings,
      boolean drawn,
      int frames,
      Calibration calibration) {}

  /** Says which hazards are watched, and why the others are not. */
  public Calibration run() {
    Calibration calibration = storedOrNew();
    List<String> watched = calibration.watched().stream().map(Watch::hazard).toList();
    progress.note("Watched: %s.", watched.isEmpty() ? "no hazard" : String.join(", ", watched));
    calibration.watches().stream()
        .filter(it -> !it.watched())
        .collect(
            groupingBy(Watch::reason, LinkedHashMap::new, mapping(Watch::hazard, joining(", "))))
        .forEach((reason, hazards) -> progress.note("Not watched: %s. %s", hazards, reason));
    return calibration;
  }

  private Calibration storedOrNew() {
    Optional<Grounding> detector = Eyes.detector(model, workspace);
    Set<String> learnt =
        Sets.union(model.learnt(), detector.map(Grounding::learnt).orElse(Set.of()));
    List<Hazard> hazards = eyes.questions().hazards();
    List<SceneClass> causes = eyes.questions().causes();
    List<Scene> scenes =
        ValidationFrames.enough(ValidationFrames.in(workspace, drawn, learnt), causes);
    if (scenes.isEmpty()) {
      return Calibration.none(
          hazards, whyNone(ValidationFrames.in(workspace, !drawn, learnt).isEmpty()));
    }
    Map<String, String> questions = eyes.about(causes.stream().map(SceneClass::name).toList());
    String identity =
        Sha256.ofValue(
            List.of(
                model.withoutDetector().fingerprint(),
                model.grounding().isPresent(),
                detector.map(Grounding::fingerprintWithoutZones),
                questions));
    var views = new Views(workspace.cameras().all());
    List<String> labels =
        scenes.stream()
            .map(it -> key(it.frame(), views) + Lists.transform(causes, it::presence))
            .toList();
    String name = Sha256.ofValue(List.of(identity, hazards, labels)).substring(0, 16) + ".json";
    var file =
        new RecordFile<>(workspace.folder().resolve("monitor", "thresholds", name), Stored.class);
    return file.read()
        .orElseGet(
            () -> {
              Calibration fresh = fit(hazards, measure(scenes, views, questions, identity));
              var stored =
                  new Stored(model.name(), identity, model.settings(), drawn, scenes.size(), fresh);
              file.write(stored);
              return stored;
            })
        .calibration();
  }

  private String whyNone(boolean noneOfTheOtherKind) {
    if (noneOfTheOtherKind) {
      return "The workspace has no validation camera with trusted labels for hazards.";
    }
    return drawn
        ? "The model was validated on filmed footage only, and these cameras are drawn."
        : "The model was validated on drawn footage only, which says nothing of real cameras. If these are drawn too, give --drawn.";
  }

  private List<Example> measure(
      List<Scene> scenes, Views views, Map<String, String> questions, String identity) {
    var cache = new DiskCache(workspace.cache().resolve("validation"), CACHE_BYTES);
    List<Example> examples = new ArrayList<>();
    try (var meter = progress.start("Setting thresholds", scenes.size())) {
      for (Scene scene : scenes) {
        Frame frame = scene.frame();
        byte[] seen =
            cache.get(
                identity + key(frame, views),
                () -> JSON.writeValueAsBytes(see(frame, views.camera(frame), questions)));
        examples.add(new Example(scene, JSON.readValue(seen, Seen.class)));
        meter.advance(1);
      }
    }
    return examples;
  }

  /** All of a frame that bears on what is seen in it. */
  private static String key(Frame frame, Views views) {
    return frame.pixelHash() + views.camera(frame).zones(Zone.Kind.IGNORE);
  }

  private Seen see(Frame frame, Camera camera, Map<String, String> questions) {
    Picture picture = PictureFiles.read(workspace.frames().pictureFile(frame.pixelHash()));
    Glance glance = eyes.glance(picture, camera);
    Map<String, Double> answers = eyes.ask(picture, glance, questions);
    if (answers.size() < questions.size()) {
      throw new RoadsightException(
          "%s did not answer yes or no about the validation frame %s, so no thresholds could be set. The same command goes on from here."
              .formatted(model.name(), frame.file()));
    }
    return new Seen(glance.scores(), answers);
  }

  private static Calibration fit(List<Hazard> hazards, List<Example> examples) {
    List<Watch> watches = new ArrayList<>();
    Map<String, Gauge> gauges = new LinkedHashMap<>();
    for (Hazard whole : hazards) {
      List<SceneClass> shown = whole.causes().stream().filter(it -> isShown(it, examples)).toList();
      Hazard hazard = whole.narrowedTo(shown).orElse(whole);
      Validation.Outcome outcome =
          new Validation(
                  signals(hazard, Presence.YES, examples), signals(hazard, Presence.NO, examples))
              .outcome();
      Gauge gauge = outcome.gauge();
      watches.add(
          new Watch(
              whole.factor(),
              (gauge == null ? whole : hazard).causeNames(),
              gauge != null,
              outcome.reason()));
      if (gauge != null) {
        gauges.put(whole.factor(), gauge);
        whole
            .narrowedTo(whole.causes().stream().filter(it -> !shown.contains(it)).toList())
            .filter(_ -> !shown.isEmpty())
            .map(
                it ->
                    new Watch(
                        it.phrase(whole),
                        it.causeNames(),
                        false,
                        "Too few validation frames show it."))
            .ifPresent(watches::add);
      }
    }
    return new Calibration(watches, gauges);
  }

  private static boolean isShown(SceneClass cause, List<Example> examples) {
    return examples.stream().filter(it -> it.scene().shows(cause)).count() >= FEWEST_OF_A_CAUSE;
  }

  private static List<Signals> signals(Hazard hazard, Presence presence, List<Example> examples) {
    List<String> causes = hazard.causeNames();
    return examples.stream()
        .filter(it -> hazard.presence(it.scene()) == presence)
        .map(Example::seen)
        .map(
            it ->
                new Signals(
                    Glance.greatest(it.screen(), causes), Glance.greatest(it.model(), causes)))
        .toList();
  }
}

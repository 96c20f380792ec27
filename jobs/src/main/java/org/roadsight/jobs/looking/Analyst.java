package org.roadsight.jobs.looking;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.data.checks.Explanation;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.scoring.RiskReader;
import org.roadsight.data.scoring.Vocabulary;
import org.roadsight.jobs.grounding.Exhibit;

/**
 * Has the language model analyse a suspect beside two other cameras (LTD 3.1). A small model often
 * names the wrong camera, so only what agrees with the alert and the findings is kept.
 */
final class Analyst {
  private static final int CAMERAS = 3;
  private static final Sampling SHORT = new Sampling(0, 1, null, 48, List.of());

  private final Eyes eyes;
  private final Reader reader;
  private final RiskReader replies;

  /** The latest frame of each of the last few cameras. Their features are likely to be cached. */
  private final SequencedMap<String, Screened> recent = new LinkedHashMap<>();

  Analyst(Eyes eyes, Reader reader) {
    this.eyes = eyes;
    this.reader = reader;
    Taxonomy taxonomy = eyes.questions().taxonomy();
    this.replies = new RiskReader(taxonomy, new Vocabulary(taxonomy));
  }

  /**
   * Whether the reading shows this risk, and its findings rule out no object or direction of it.
   */
  static boolean agrees(Risk said, Reading reading) {
    Explanation known = reading.explanation();
    if (known == null || !reading.hazard().equals(said.factor())) {
      return false;
    }
    Risk found = known.risk();
    return found.camera().equals(said.camera())
        && (found.objects().isEmpty()
            || Set.copyOf(found.objects()).equals(Set.copyOf(said.objects())))
        && (found.direction() == null || found.direction().equals(said.direction()));
  }

  void remember(Screened frame) {
    recent.putLast(frame.camera().id(), frame);
    if (recent.size() > CAMERAS) {
      recent.pollFirstEntry();
    }
  }

  boolean hasCompanions() {
    return recent.size() == CAMERAS;
  }

  /** What it says of these hazards at the suspect's camera, as far as that can be so. */
  List<Explanation> analyse(Screened suspect, List<Watch> hazards) {
    String camera = suspect.camera().id();
    List<Screened> shown =
        Stream.concat(
                Stream.of(suspect),
                recent.reversed().values().stream().filter(it -> !it.camera().id().equals(camera)))
            .limit(CAMERAS)
            .toList();
    List<String> cameras = shown.stream().map(it -> it.camera().id()).toList();
    List<Branch> branches =
        hazards.stream()
            .flatMap(
                it ->
                    eyes
                        .questions()
                        .risks(cameras, reader.hazard(it).phrase(reader.whole(it)))
                        .stream())
            .map(it -> new Branch(List.of(it), List.of(), eyes.local() ? SHORT : Sampling.GREEDY))
            .toList();
    if (branches.isEmpty()) {
      return List.of();
    }
    List<Reply> answers = eyes.chat().answer(new ChatRequest(prefix(shown), branches));
    String why =
        "The description is the language model's, from its risk analysis beside cameras %s."
            .formatted(String.join(" and ", cameras.subList(1, cameras.size())));
    return Streams.zip(
            hazards.stream(),
            answers.stream(),
            (it, reply) -> read(reply, it, suspect.camera(), cameras))
        .flatMap(Optional::stream)
        .map(risk -> new Explanation(risk, why, Explanation.Basis.ANALYSIS))
        .toList();
  }

  private List<Part> prefix(List<Screened> shown) {
    List<Part> parts = new ArrayList<>();
    for (Screened one : shown) {
      parts.add(new Part.Text(Exhibit.introduction(one.camera().id())));
      parts.addAll(eyes.show(one.picture(), one.glance(), one.camera()));
    }
    return parts;
  }

  /** It can name only this camera's directions, and only objects that the hazard can involve. */
  private Optional<Risk> read(Reply reply, Watch watch, Camera camera, List<String> cameras) {
    Hazard hazard = reader.hazard(watch);
    List<SceneClass> involved =
        hazard.affects() == null ? hazard.causes() : List.of(hazard.affects());
    var scope =
        new Risks.Scope(
            cameras,
            List.of(new Risks.Factor(watch.hazard(), watch.causes())),
            camera.zones(Zone.Kind.DIRECTION).stream().map(Zone::name).distinct().toList());
    return replies.read(reply.text(), scope).stream()
        .filter(_ -> reply.finish() == Reply.Finish.STOP)
        .flatMap(it -> it.risks().stream())
        .filter(it -> it.camera().equals(camera.id()))
        .filter(
            it ->
                it.objects().stream()
                    .allMatch(name -> involved.stream().anyMatch(of -> of.includes(name))))
        .findFirst();
  }
}

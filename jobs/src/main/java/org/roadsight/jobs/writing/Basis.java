package org.roadsight.jobs.writing;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.ProposalStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Subject;

/**
 * What is written from, as it is now. It hashes what labels say and not who made them, so that
 * confirming a label makes nothing stale.
 */
final class Basis {
  /** A box that comes back from a labelling tool is the same to about a thousandth. */
  private static final int BOX_STEPS = 200;

  private final Map<String, Scene> scenes = new HashMap<>();
  private final Views views;

  /** Takes the scenes with the facts of their cameras applied. */
  Basis(List<Scene> usable, Views views) {
    usable.forEach(scene -> scenes.put(scene.frame().id(), scene));
    this.views = views;
  }

  /** Brings the staleness of everything written up to date with the workspace's labels. */
  static void refresh(Workspace workspace) {
    if (workspace.writing().isEmpty()) {
      return;
    }
    List<Scene> scenes = workspace.frames().scenesWrittenAbout();
    List<String> ids = Lists.transform(scenes, it -> it.frame().id());
    Basis basis = of(workspace, scenes, workspace.proposals().of(ids));
    workspace.writing().markStale(basis::isCurrent);
  }

  /** Tells whether one subject is current, and reads only its frames. */
  static boolean holdsFor(Subject subject, Workspace workspace) {
    List<Scene> scenes =
        subject.frames().stream().flatMap(it -> workspace.frames().scene(it).stream()).toList();
    return of(workspace, scenes, workspace.proposals().of(subject.frames())).isCurrent(subject);
  }

  private static Basis of(Workspace workspace, List<Scene> all, Map<String, Proposal> proposals) {
    Taxonomy taxonomy = workspace.taxonomy();
    var views = new Views(workspace.cameras().all());
    // Labels come last, and so take the place of proposals.
    List<Scene> usable =
        Stream.concat(
                ProposalStore.scenes(all, proposals, taxonomy).stream(),
                all.stream().filter(it -> it.isLabelled(taxonomy)))
            .map(it -> views.apply(it, taxonomy))
            .toList();
    return new Basis(usable, views);
  }

  boolean isCurrent(Subject subject) {
    List<Scene> now = subject.frames().stream().map(scenes::get).filter(Objects::nonNull).toList();
    return Lists.transform(now, it -> it.frame().pixelHash()).equals(subject.shown().pixelHashes())
        && hash(now).equals(subject.basis());
  }

  Subject subject(Scene scene, Side side) {
    return subject(DatasetFrame.of(scene.frame(), side), List.of(scene), null);
  }

  /** Empty if no template asks for a risk analysis. */
  Stream<Subject> subject(Triple triple) {
    return triple.samples().stream()
        .filter(sample -> sample.task() == Task.RISK)
        .limit(1)
        .map(sample -> subject(triple.frame(), triple.scenes(), sample));
  }

  private Subject subject(DatasetFrame shown, List<Scene> all, @Nullable Sample risks) {
    List<Frame> frames = Lists.transform(all, Scene::frame);
    return new Subject(
        shown,
        frames.stream().map(Frame::id).toList(),
        String.join(" + ", Lists.transform(frames, it -> it.source() + "/" + it.file())),
        hash(all),
        risks);
  }

  private String hash(List<Scene> all) {
    return Sha256.ofValue(all.stream().map(scene -> facts(scene, all.size() > 1)).toList());
  }

  private List<String> facts(Scene scene, boolean withDirections) {
    Frame frame = scene.frame();
    return Stream.of(
            Stream.of(frame.cluster(), "side " + frame.publishedSide()),
            Stream.of(scene.timePeriod().toString(), scene.roadType().toString()),
            scene.boxed().map(Basis::fact),
            scene.tagged().map(it -> it.className() + " " + it.present()),
            scene.coverage().entrySet().stream().map(Object::toString),
            views.camera(frame).zones(Zone.Kind.DIRECTION).stream()
                .filter(_ -> withDirections)
                .map(Zone::toString))
        .flatMap(it -> it)
        .sorted()
        .toList();
  }

  private static String fact(Label.Boxed label) {
    Box box = label.box();
    return label.className()
        + DoubleStream.of(box.x1(), box.y1(), box.x2(), box.y2())
            .mapToObj(edge -> Math.round(edge * BOX_STEPS))
            .toList();
  }
}

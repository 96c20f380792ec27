package org.roadsight.jobs.export;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.formats.ExportName;
import org.roadsight.data.formats.YoloWriter;
import org.roadsight.data.review.Queued;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Split;
import org.roadsight.jobs.label.QueueJob;

/**
 * Writes frames and their boxes as a YOLO set. Each file's name leads back to its frame, so that a
 * corrected set can be imported as a review.
 */
public final class YoloExport {
  private static final String REASONS = "reasons.txt";
  private static final Map<Side, String> PARTS =
      Maps.immutableEnumMap(Map.of(Side.TRAIN, "train", Side.VALIDATION, "val", Side.TEST, "test"));

  /** What a first review asks for, if no detector has proposed anything. */
  private static final List<String> FIRST_CLASSES = List.of("person", "car");

  private final Workspace workspace;
  private final Progress progress;
  private final Taxonomy taxonomy;

  /** {@code boxes} is null if nobody has looked, which is not the same as finding none. */
  private record Item(
      Frame frame, String stem, @Nullable List<NamedBox> boxes, @Nullable String reason) {}

  public YoloExport(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
    this.taxonomy = workspace.taxonomy();
  }

  /** The frames on these sides that have trusted boxes or are known to have none. No proposals. */
  public Exported labels(Path folder, Set<Side> sides) {
    List<Scene> labelled =
        workspace.frames().scenes().stream().filter(it -> it.isLabelled(taxonomy)).toList();
    Split split = Split.of(workspace, labelled, List.of());
    List<Scene> scenes =
        labelled.stream()
            .filter(it -> it.trusted() && classesOf(it).findAny().isPresent())
            .filter(it -> sides.contains(split.sideOf(it.frame())))
            .toList();
    if (scenes.isEmpty()) {
      throw new RoadsightException(
          "No such frame has trusted boxes. To export frames for review, add --queue 50.");
    }
    List<String> names = ordered(scenes.stream().flatMap(YoloExport::classesOf).collect(toSet()));
    long patchy =
        scenes.stream()
            .filter(
                scene ->
                    !names.stream().allMatch(it -> scene.coverage().get(it) == Coverage.COMPLETE))
            .count();
    if (patchy > 0) {
      progress.note(
          "%,d frames are not known to have a box for every instance of every class. YOLO cannot say so.",
          patchy);
    }
    Map<String, String> parts = new LinkedHashMap<>();
    List<Item> items = new ArrayList<>();
    PARTS.forEach(
        (side, part) -> {
          if (sides.contains(side)) {
            for (Scene scene : split.on(side, scenes)) {
              Frame frame = scene.frame();
              parts.put(part, "images/" + part);
              String stem =
                  part + "/" + camera(frame, "/") + new ExportName(frame.id(), false).text();
              items.add(new Item(frame, stem, named(scene.boxed()), null));
            }
          }
        });
    return write(folder, names, parts, items, 0);
  }

  /** The first frames of the review queue, with the proposals among their labels. */
  public Exported queue(Path folder, Set<Side> sides, int most) {
    if (most < 1) {
      throw new RoadsightException("--queue must be at least 1.");
    }
    List<Queued> queue = new QueueJob(workspace).first(most, sides);
    if (queue.isEmpty()) {
      throw new RoadsightException(
          "No frame is waiting for review: all have trusted labels, and no detector disputes them.");
    }
    Map<String, Proposal> proposals = workspace.proposals().all();
    String rankForm = "%0" + Integer.toString(queue.size()).length() + "d_";
    List<Item> items = new ArrayList<>();
    Map<String, List<Label.Boxed>> prefills = new HashMap<>();
    int proposed = 0;
    for (Queued next : queue) {
      Scene scene = next.scene();
      Frame frame = scene.frame();
      List<Label.Boxed> boxes = new ArrayList<>(scene.boxed().toList());
      Proposal proposal = proposals.get(frame.id());
      for (Detection box :
          proposal == null ? List.<Detection>of() : proposal.newBoxes(scene, taxonomy)) {
        boxes.add(new Label.Boxed(box.className(), box.box(), Provenance.DETECTOR));
        proposed++;
      }
      boolean prefilled = proposal != null && !proposal.sightings().lookedFor().isEmpty();
      if (prefilled) {
        prefills.put(frame.id(), boxes);
      }
      boolean looked = prefilled || classesOf(scene).findAny().isPresent();
      String stem =
          String.format(Locale.ROOT, rankForm, items.size() + 1)
              + camera(frame, "_")
              + new ExportName(frame.id(), true).text();
      items.add(new Item(frame, stem, looked ? named(boxes.stream()) : null, next.reason()));
    }
    workspace.proposals().addPrefills(prefills);
    var parts = new TreeMap<>(Map.of("train", "images", "val", "images"));
    return write(folder, classesToReview(proposals.values()), parts, items, proposed);
  }

  /** Those in use. A first review also offers their sister classes, such as vans beside cars. */
  private List<String> classesToReview(Collection<Proposal> proposals) {
    Set<String> names =
        workspace.frames().scenes().stream()
            .flatMap(YoloExport::classesOf)
            .collect(toCollection(HashSet::new));
    boolean first = names.isEmpty();
    proposals.forEach(proposal -> names.addAll(proposal.sightings().lookedFor()));
    if (names.isEmpty()) {
      FIRST_CLASSES.forEach(word -> taxonomy.find(word).ifPresent(it -> names.add(it.name())));
    }
    if (names.isEmpty()) {
      taxonomy.categories().stream()
          .filter(SceneClass::located)
          .forEach(it -> names.add(it.name()));
    }
    for (String name : first ? List.copyOf(names) : List.<String>of()) {
      if (!taxonomy.get(name).isCategory()) {
        names.addAll(taxonomy.categoryOf(name).subcategories());
      }
    }
    return ordered(names);
  }

  private Exported write(
      Path folder, List<String> names, Map<String, String> parts, List<Item> items, int proposed) {
    FreshFolder.fill(
        folder,
        draft -> {
          var set = new YoloWriter(draft, names);
          List<String> reasons = new ArrayList<>();
          try (Progress.Meter meter = progress.start("Exporting frames", items.size())) {
            for (Item item : items) {
              String file =
                  set.addPicture(
                      item.stem(), workspace.frames().pictureFile(item.frame().pixelHash()));
              if (item.boxes() != null) {
                set.addLabels(item.stem(), item.boxes());
              }
              if (item.reason() != null) {
                reasons.add(file + ": " + item.reason());
              }
              meter.advance(1);
            }
          }
          set.addNames(parts);
          if (!reasons.isEmpty()) {
            set.write(REASONS, reasons);
          }
        });
    int boxes = items.stream().map(Item::boxes).filter(Objects::nonNull).mapToInt(List::size).sum();
    return Exported.to(folder)
        .with("frames", items.size())
        .with("boxes", boxes)
        .with("proposed", proposed)
        .noting("Classes: " + String.join(", ", names) + ".");
  }

  private List<String> ordered(Set<String> names) {
    List<SceneClass> order = taxonomy.classes();
    return names.stream()
        .map(taxonomy::get)
        .sorted(comparingInt(order::indexOf))
        .map(SceneClass::name)
        .toList();
  }

  private static Stream<String> classesOf(Scene scene) {
    return Stream.concat(
        scene.coverage().keySet().stream(), scene.boxed().map(Label.Boxed::className));
  }

  private static List<NamedBox> named(Stream<Label.Boxed> boxes) {
    return boxes.map(label -> new NamedBox(label.className(), label.box())).toList();
  }

  /** The frame's camera, if it has one, as it can stand in a file name. */
  private static String camera(Frame frame, String suffix) {
    return frame.camera() == null
        ? ""
        : Ascii.truncate(frame.camera().replaceAll("^\\.|[^\\p{L}\\p{N}.-]", "_"), 48, "") + suffix;
  }
}

package org.roadsight.jobs.export;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.formats.ExportName;
import org.roadsight.data.formats.writing.Page;
import org.roadsight.data.formats.writing.SetWriter;
import org.roadsight.data.formats.writing.SideTables;
import org.roadsight.data.review.Queued;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Split;
import org.roadsight.jobs.importing.PendingEdits;
import org.roadsight.jobs.label.QueueJob;

/**
 * Writes frames and their boxes for a labelling or training tool. Each file's name leads back to
 * its frame, so that a corrected set can be imported as a review.
 */
public final class LabelExport {
  private static final Map<Side, String> PARTS =
      Maps.immutableEnumMap(Map.of(Side.TRAIN, "train", Side.VALIDATION, "val", Side.TEST, "test"));

  /** Other tools take a missing box for an absent object, so they must not meet these frames. */
  private static final String INCOMPLETE = "incomplete";

  private final Workspace workspace;
  private final SetWriter writer;
  private final Progress progress;
  private final Taxonomy taxonomy;

  public LabelExport(Workspace workspace, SetWriter writer, Progress progress) {
    this.workspace = workspace;
    this.writer = writer;
    this.progress = progress;
    this.taxonomy = workspace.taxonomy();
  }

  /** The frames on these sides that have trusted boxes or are known to have none. No proposals. */
  public Exported labels(Path folder, Set<Side> sides) {
    new PendingEdits(workspace, progress).finish();
    List<Scene> labelled =
        workspace.frames().scenes().stream().filter(it -> it.isLabelled(taxonomy)).toList();
    Split split = Split.of(workspace, labelled, List.of());
    List<Scene> scenes =
        labelled.stream()
            .filter(it -> it.trusted() && ExportedClasses.of(it).findAny().isPresent())
            .filter(it -> sides.contains(split.sideOf(it.frame())))
            .toList();
    if (scenes.isEmpty()) {
      throw new RoadsightException(
          "No such frame has trusted boxes. To export frames for review, add --queue 50.");
    }
    List<String> classes = ExportedClasses.in(scenes, taxonomy);
    Map<Page, Frame> pages = new LinkedHashMap<>();
    Map<String, Scene> byFile = new LinkedHashMap<>();
    PARTS.forEach(
        (side, part) -> {
          for (Scene scene : split.on(side, scenes)) {
            Frame frame = scene.frame();
            String stem = camera(frame, "/") + new ExportName(frame.id(), false).text();
            List<Label.Boxed> boxes = scene.boxed().toList();
            Page page =
                SideTables.isComplete(scene, classes)
                    ? page(frame, part, stem, boxes)
                    : page(frame, INCOMPLETE, part + "/" + stem, boxes);
            pages.put(page, frame);
            byFile.put(page.file(), scene);
          }
        });
    return write(
        folder,
        classes,
        pages,
        draft -> {
          SideTables.writeTags(draft, byFile);
          int patchy = SideTables.writeCoverage(draft, classes, byFile);
          if (patchy > 0) {
            progress.note(
                "Frames that may hold objects without a box are kept apart, in images/%s: %,d of %,d. coverage.csv names the classes.",
                INCOMPLETE, patchy, pages.size());
          }
        });
  }

  /** The first frames of the review queue, with the proposals among their labels. */
  public Exported queue(Path folder, Set<Side> sides, int most) {
    if (most < 1) {
      throw new RoadsightException("--queue must be at least 1.");
    }
    new PendingEdits(workspace, progress).finish();
    List<Queued> queue = new QueueJob(workspace).first(most, sides);
    if (queue.isEmpty()) {
      throw new RoadsightException(
          "No frame is waiting for review: all have trusted labels, and no detector disputes them.");
    }
    Map<String, Proposal> proposals = workspace.proposals().all();
    String rankForm = "%0" + Integer.toString(queue.size()).length() + "d_";
    Map<Page, Frame> pages = new LinkedHashMap<>();
    Map<String, List<Label.Boxed>> prefills = new HashMap<>();
    List<String> reasons = new ArrayList<>();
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
      boolean looked = prefilled || ExportedClasses.of(scene).findAny().isPresent();
      String stem =
          String.format(Locale.ROOT, rankForm, pages.size() + 1)
              + camera(frame, "_")
              + new ExportName(frame.id(), true).text();
      Page page = page(frame, "", stem, looked ? boxes : null);
      pages.put(page, frame);
      reasons.add(page.file() + ": " + next.reason());
    }
    workspace.proposals().addPrefills(prefills);
    List<String> classes =
        ExportedClasses.toReview(workspace.frames().scenes(), proposals.values(), taxonomy);
    return write(
            folder, classes, pages, draft -> Files.write(draft.resolve("reasons.txt"), reasons))
        .with("proposed", proposed)
        .noting("Box every instance of these classes in a labelling tool. " + writer.onSkipping());
  }

  private Exported write(
      Path folder, List<String> classes, Map<Page, Frame> pages, AtomicFiles.Content extras) {
    FreshFolder.fill(
        folder,
        draft -> {
          try (Progress.Meter meter = progress.start("Exporting frames", pages.size())) {
            for (var page : pages.entrySet()) {
              Path copy = draft.resolve(page.getKey().file());
              MoreFiles.createParentDirectories(copy);
              Files.copy(picture(page.getValue()), copy);
              meter.advance(1);
            }
          }
          writer.write(draft, classes, List.copyOf(pages.keySet()));
          extras.writeTo(draft);
        });
    return Exported.to(folder)
        .with("frames", pages.size())
        .with("boxes", pages.keySet().stream().mapToInt(it -> it.boxesOrNone().size()).sum())
        .noting("Classes: " + String.join(", ", classes) + ".");
  }

  private Page page(Frame frame, String part, String stem, @Nullable List<Label.Boxed> boxes) {
    return new Page(
        part,
        stem + "." + MoreFiles.getFileExtension(picture(frame)),
        new Size(frame.width(), frame.height()),
        boxes == null
            ? null
            : boxes.stream().map(it -> new NamedBox(it.className(), it.box())).toList());
  }

  private Path picture(Frame frame) {
    return workspace.frames().pictureFile(frame.pixelHash());
  }

  /** The frame's camera, if it has one, as it can stand in a file name. */
  private static String camera(Frame frame, String suffix) {
    return frame.camera() == null
        ? ""
        : Ascii.truncate(frame.camera().replaceAll("^\\.|[^\\p{L}\\p{N}.-]", "_"), 48, "") + suffix;
  }
}

package org.roadsight.jobs.importing;

import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.workspace.SetAside;

/** Plans an import and stores nothing. An unknown class is part of its result, and no failure. */
public record PreviewJob(Path workspaceFolder, Progress progress) {
  public Preview run(List<Path> paths, ImportOptions options) {
    var planner = new Planner(workspaceFolder, options, progress);
    Lexicon lexicon = planner.names().lexicon();
    List<Entry> entries = new ArrayList<>();
    List<CameraMatch> matches = new ArrayList<>();
    List<SetAside> setAside = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    int pictures = 0;
    int videos = 0;
    try (var origins = new Origins()) {
      for (Origin origin : planner.withFootage(origins.list(paths, progress))) {
        LabelSet set;
        try {
          set = new Labeller(planner.names(), options).read(origin.listing());
        } catch (RoadsightException e) {
          problems.add(origin.shown(String.valueOf(e.getMessage())));
          set = LabelSet.read(origin.listing(), lexicon, new FootageSizes());
        }
        Planner.Matched matched = planner.match(origin, set);
        SourcePlan plan = matched.plan();
        plan.notes().forEach(progress::note);
        plan.damaged().forEach((file, why) -> setAside.add(new SetAside(origin.name(), file, why)));
        entries.addAll(set.entries());
        matches.addAll(matched.cameras());
        pictures += plan.pictures().size();
        videos += plan.videos().size();
      }
    }
    List<Preview.ClassUse> classes = classes(entries, lexicon);
    Map<String, Integer> boxes = new TreeMap<>();
    for (Preview.ClassUse use : classes) {
      lexicon
          .boxClass(use.name())
          .filter(_ -> use.boxes() > 0)
          .ifPresent(it -> boxes.merge(it.name(), use.boxes(), Integer::sum));
    }
    int cameras = (int) matches.stream().map(CameraMatch::camera).distinct().count();
    return new Preview(pictures, videos, cameras, matches, classes, boxes, setAside, problems);
  }

  private static List<Preview.ClassUse> classes(List<Entry> entries, Lexicon lexicon) {
    Multiset<String> boxes = TreeMultiset.create();
    Multiset<String> tags = TreeMultiset.create();
    for (Entry entry : entries) {
      entry.boxes().forEach(box -> boxes.add(box.name()));
      tags.addAll(entry.tags());
    }
    return Sets.union(boxes.elementSet(), tags.elementSet()).stream()
        .map(
            name -> {
              Optional<String> meaning =
                  boxes.contains(name)
                      ? lexicon.boxClass(name).map(SceneClass::name)
                      : lexicon.tag(name).map(Label::spelling);
              return new Preview.ClassUse(
                  name,
                  lexicon.isIgnored(name) ? Lexicon.IGNORE : meaning.orElse(null),
                  boxes.count(name),
                  tags.count(name));
            })
        .toList();
  }
}

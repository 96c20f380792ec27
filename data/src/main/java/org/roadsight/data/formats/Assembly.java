package org.roadsight.data.formats;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.Matching.Target;
import org.roadsight.data.text.Place;

/** Puts the sheets of every format in a folder together into one set. */
final class Assembly {
  private final Survey survey;
  private final Listing listing;
  private final Matching matching;
  private final Fitting fitting;
  private final List<String> formats = new ArrayList<>();
  private final Set<Path> filesRead = new HashSet<>();
  private final Map<Target, Entry> labelled = new HashMap<>();
  private final Map<Target, Place> places = new HashMap<>();
  private final Map<String, String> damaged = new TreeMap<>();

  Assembly(Survey survey, Function<Path, Optional<Size>> sizes, boolean supposeExported) {
    this.survey = survey;
    this.listing = survey.listing;
    this.matching = new Matching(survey, supposeExported);
    this.fitting = new Fitting(survey, sizes);
  }

  LabelSet read() {
    Format.ALL.forEach(this::read);
    boolean boxed = labelled.values().stream().anyMatch(it -> !it.covered().isEmpty());
    if (!boxed) {
      List<Entry> sorted = ClassFolders.read(listing, survey.lexicon);
      if (!sorted.isEmpty()) {
        formats.add("class-named folders");
      }
      sorted.forEach(it -> labelled.merge(new Target(it.picture(), null), it, this::tagged));
    }
    filesRead.addAll(CoverageTable.apply(survey, matching, labelled));
    survey.reportAllBut(filesRead);
    List<Entry> entries = entries();
    List<String> remarks = new ArrayList<>(survey.remarks.sentences());
    if (formats.isEmpty()
        && listing.root().endsWith("images")
        && Stream.of("labels", "annotations")
            .anyMatch(it -> Files.isDirectory(listing.root().resolveSibling(it)))) {
      remarks.add("There are labels beside this folder. To use them, import the folder above.");
    }
    String format = formats.isEmpty() ? "pictures without labels" : String.join(" and ", formats);
    return new LabelSet(
        format,
        entries,
        damaged,
        remarks,
        fitting.firstUses(),
        PublishedSplit.read(listing, labelFiles()),
        showsSkipped());
  }

  /** By the path of each picture with boxes. */
  private Map<String, Path> labelFiles() {
    Map<String, Path> files = new HashMap<>();
    labelled.forEach(
        (target, entry) -> {
          if (!entry.covered().isEmpty()) {
            files.put(entry.file(), requireNonNull(places.get(target)).file());
          }
        });
    return files;
  }

  /**
   * Only YOLO leaves such a picture without labels, and not when CVAT writes it, with its obj.data.
   */
  private boolean showsSkipped() {
    return List.of(Format.YOLO.name(), Format.TAGS.name()).containsAll(formats)
        && listing.files().stream().noneMatch(it -> it.endsWith("obj.data"));
  }

  private void read(Format format) {
    List<Sheet> sheets = format.reader().apply(survey);
    sheets.forEach(sheet -> filesRead.add(sheet.place.file()));
    Map<Sheet, Target> targets = matching.of(sheets);
    if (!targets.isEmpty()) {
      formats.add(format.name());
    }
    targets.forEach(this::add);
  }

  private void add(Sheet sheet, Target target) {
    Entry entry;
    try {
      entry = fitting.entry(sheet, target);
    } catch (RoadsightException e) {
      damaged.putIfAbsent(listing.relative(target.picture()), String.valueOf(e.getMessage()));
      return;
    }
    Place earlier = places.putIfAbsent(target, sheet.place);
    labelled.merge(
        target,
        entry,
        (first, second) ->
            Overlay.of(first, second, survey.lexicon)
                .orElseThrow(
                    () ->
                        new RoadsightException(
                            "%s has different boxes in %s and in %s. Remove the labels that are out of date."
                                .formatted(entry.file(), earlier, sheet.place))));
  }

  private Entry tagged(Entry entry, Entry tags) {
    return Overlay.of(entry, tags, survey.lexicon).orElse(entry);
  }

  private List<Entry> entries() {
    Map<Path, List<Entry>> byPicture = new TreeMap<>();
    listing.pictures().forEach(picture -> byPicture.put(picture, new ArrayList<>()));
    labelled.forEach(
        (target, entry) ->
            byPicture.computeIfAbsent(target.picture(), _ -> new ArrayList<>()).add(entry));
    byPicture.keySet().removeIf(picture -> damaged.containsKey(listing.relative(picture)));
    List<Entry> entries = new ArrayList<>();
    byPicture.forEach(
        (picture, found) -> {
          Entry whole =
              labelled.getOrDefault(new Target(picture, null), Entry.unlabelled(listing, picture));
          List<Entry> frames =
              found.stream()
                  .filter(it -> it.videoFrame() != null)
                  .sorted(comparingInt(it -> requireNonNull(it.videoFrame())))
                  .map(it -> tagged(it, whole))
                  .toList();
          entries.addAll(frames.isEmpty() ? List.of(whole) : frames);
          if (found.isEmpty() && !places.isEmpty()) {
            survey.remarks.add("Pictures that no labels name, kept as unlabelled", whole.file());
          }
        });
    return entries;
  }
}

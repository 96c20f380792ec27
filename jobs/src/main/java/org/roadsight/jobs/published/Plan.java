package org.roadsight.jobs.published;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.published.BoxScale;
import org.roadsight.data.published.Download;
import org.roadsight.data.published.Part;
import org.roadsight.data.published.PictureIndex;
import org.roadsight.data.scene.Side;

/** How one benchmark will be imported, worked out without opening a picture. */
record Plan(Shipment shipment, String dataset, Survey survey, Gallery gallery, BoxScale scale) {
  private static final int NAMED = 3;

  /** Tells what it recognised and inferred. */
  static List<Plan> of(
      Shipment shipment, @Nullable Side split, BenchmarkOptions options, Progress progress) {
    Listing pictures = Shipment.list(requireNonNullElse(options.pictures(), shipment.folder()));
    var index = new PictureIndex(pictures.pictures());
    tell(
        progress,
        "Not read, as they are in no layout that is known",
        shipment,
        strangers(shipment));
    List<Plan> plans = new ArrayList<>();
    for (Download download : shipment.downloads()) {
      var survey = new Survey(download, split, options.holdOut(), progress);
      var gallery = new Gallery(survey, index);
      String name = requireNonNullElse(options.dataset(), download.benchmark().key());
      progress.note(
          "%s holds %s, for the dataset \"%s\". Records: %,d. Pictures: %,d, of which %,d are missing.",
          shipment.folder(),
          download.benchmark().title(),
          name,
          survey.records().size(),
          gallery.size(),
          gallery.missing().size());
      gallery.requireAny(pictures.root());
      tell(
          progress,
          "Not read, as they repeat other files",
          shipment,
          download.copies().stream().map(Part::path));
      Stream<Path> sideless =
          download.parts().stream()
              .filter(it -> split == null && it.side() == null)
              .map(Part::path);
      tell(
          progress,
          "Taken for testing, as their paths name no side (else add --split train)",
          shipment,
          sideless);
      plans.add(
          new Plan(shipment, name, survey, gallery, scale(download, options.boxScale(), progress)));
    }
    Set<Path> named = plans.stream().flatMap(it -> it.gallery().files()).collect(toSet());
    Stream<Path> others =
        shipment.listing().pictures().stream()
            .filter(it -> options.pictures() == null && !named.contains(it));
    tell(progress, "Not imported, as no record names them", shipment, others);
    return plans;
  }

  private static BoxScale scale(Download download, @Nullable BoxScale given, Progress progress) {
    List<BoxScale> possible = download.possibleScales();
    if (possible.isEmpty()) {
      return BoxScale.UNIT;
    }
    // The limits of the resized scale hold only for pictures shaped like LTD's own.
    if (given != null && given != BoxScale.RESIZED && !possible.contains(given)) {
      throw new RoadsightException(
          "LTD's boxes do not fit --box-scale %s. They fit %s."
              .formatted(
                  given.key(), possible.stream().map(BoxScale::key).collect(joining(" and "))));
    }
    BoxScale scale = given != null ? given : download.evidentScale();
    if (given == null) {
      progress.note("Boxes are read as with --box-scale %s.", scale.key());
    }
    return scale;
  }

  /** Files that may be annotations, and that no benchmark has claimed. */
  private static Stream<Path> strangers(Shipment shipment) {
    Set<Path> known =
        shipment.downloads().stream()
            .flatMap(it -> Stream.concat(it.parts().stream(), it.copies().stream()))
            .map(Part::path)
            .collect(toSet());
    return shipment.listing().files().stream()
        .filter(Download::mayHoldAnnotations)
        .map(file -> file.toAbsolutePath().normalize())
        .filter(file -> !known.contains(file) && !known.contains(file.getParent()));
  }

  private static void tell(Progress progress, String what, Shipment shipment, Stream<Path> files) {
    List<Path> all = files.toList();
    if (!all.isEmpty()) {
      String some = all.stream().limit(NAMED).map(shipment::name).collect(joining(", "));
      progress.note(
          "%s: %s%s.",
          what, some, all.size() > NAMED ? " and " + (all.size() - NAMED) + " more" : "");
    }
  }
}

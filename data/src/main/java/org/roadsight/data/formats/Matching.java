package org.roadsight.data.formats;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each sheet its picture, and reports those that have none. */
final class Matching {
  static final String NO_PICTURE = "Labels that match no picture";

  /** {@code frame} is null unless it is one frame of a video. */
  record Target(Path picture, @Nullable Integer frame) {}

  private record Claim(Sheet sheet, Target target, int doubt, int sharedFolders) {
    Path labelFolder() {
      return sheet.place.file().resolveSibling("");
    }
  }

  private final Survey survey;
  private final boolean supposeExported;
  private final Supplier<PictureIndex> footage;
  private final Supplier<PictureIndex> videos;

  /** With {@code supposeExported}, a picture that bears an {@link ExportName} need not be there. */
  Matching(Survey survey, boolean supposeExported) {
    this.survey = survey;
    this.supposeExported = supposeExported;
    Listing listing = survey.listing;
    footage = Suppliers.memoize(() -> new PictureIndex(listing, listing.pictures()));
    videos =
        Suppliers.memoize(
            () ->
                new PictureIndex(
                    listing,
                    listing.pictures().stream()
                        .filter(it -> FootageKind.of(it) == FootageKind.VIDEO)
                        .toList()));
  }

  /**
   * For the sheets of one format. Where a picture is missing, its sheet must not take a namesake:
   * one that has a better sheet, or lies further off than the pictures of the sheet's neighbours.
   */
  Map<Sheet, Target> of(List<Sheet> sheets) {
    List<Claim> claims = sheets.stream().flatMap(sheet -> claim(sheet).stream()).toList();
    Map<Target, Integer> leastDoubt = new HashMap<>();
    Map<Path, Integer> nearest = new HashMap<>();
    for (Claim claim : claims) {
      nearest.merge(claim.labelFolder(), claim.sharedFolders(), Math::max);
    }
    Predicate<Claim> near =
        it ->
            it.doubt() % PictureIndex.MOST_DOUBT == 0
                || it.sharedFolders() == nearest.getOrDefault(it.labelFolder(), 0);
    claims.stream()
        .filter(near)
        .forEach(it -> leastDoubt.merge(it.target(), it.doubt(), Math::min));
    Map<Sheet, Target> targets = new LinkedHashMap<>();
    for (Claim claim : claims) {
      if (near.test(claim) && claim.doubt() == leastDoubt.getOrDefault(claim.target(), 0)) {
        targets.put(claim.sheet(), claim.target());
      } else {
        report(NO_PICTURE, claim.sheet());
      }
    }
    return targets;
  }

  private Optional<Claim> claim(Sheet sheet) {
    if (sheet.picture != null) {
      return Optional.of(new Claim(sheet, new Target(sheet.picture, null), 0, 0));
    }
    List<String> names = Stream.concat(sheet.videos.stream(), sheet.names.stream()).toList();
    for (int i = 0; i < names.size(); i++) {
      boolean video = i < sheet.videos.size();
      var found =
          (video ? videos : footage)
              .get()
              .find(names.get(i), sheet.place.file(), sheet.needsFolder);
      if (found.size() > 1) {
        report("Labels left out because several pictures have that name", sheet);
        return Optional.empty();
      }
      if (found.size() == 1) {
        PictureIndex.Match match = found.getFirst();
        var target = new Target(match.picture(), video ? sheet.frame : null);
        int doubt = i * PictureIndex.MOST_DOUBT + match.doubt();
        return Optional.of(new Claim(sheet, target, doubt, match.sharedFolders()));
      }
    }
    Optional<ExportName> exported =
        names.stream().flatMap(it -> ExportName.in(it).stream()).findFirst();
    if (supposeExported && exported.isPresent()) {
      Path absent = survey.listing.root().resolve(exported.get().text());
      return Optional.of(new Claim(sheet, new Target(absent, null), 0, 0));
    }
    report(NO_PICTURE, sheet);
    return Optional.empty();
  }

  private void report(String finding, Sheet sheet) {
    List<String> names = sheet.videos.isEmpty() ? sheet.names : sheet.videos;
    survey.remarks.add(finding, sheet.place + (names.isEmpty() ? "" : ": " + names.getLast()));
  }
}

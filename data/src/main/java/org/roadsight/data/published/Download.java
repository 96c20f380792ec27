package org.roadsight.data.published;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.WrittenBoxes;

/**
 * The annotations of one benchmark in a file or folder.
 *
 * @param parts those to read
 * @param copies those that repeat what the parts hold
 */
public record Download(Benchmark benchmark, List<Part> parts, List<Part> copies) {
  private static final Set<String> EXTENSIONS = Set.of("json", "jsonl", "parquet");

  /** Every benchmark among these files, recognised by names and by first records. */
  public static List<Download> in(Listing listing) {
    Path root = listing.root().toAbsolutePath().normalize();
    List<Part> parts = new ArrayList<>();
    List<Path> ofCoda = new ArrayList<>();
    for (Path listed : listing.files()) {
      Path file = listed.toAbsolutePath().normalize();
      if (mayHoldAnnotations(file)) {
        String path =
            Shot.of(file.toString(), file.getNameCount() - root.getNameCount() + 1).tail();
        if (CodaLm.isRecord(file)) {
          ofCoda.add(file);
        } else {
          recognise(file, path).ifPresent(parts::add);
        }
      }
    }
    return Stream.concat(CodaLm.parts(ofCoda), parts.stream())
        .collect(groupingBy(Part::benchmark, TreeMap::new, toList()))
        .entrySet()
        .stream()
        .map(found -> of(found.getKey(), found.getValue()))
        .toList();
  }

  public static boolean mayHoldAnnotations(Path file) {
    return EXTENSIONS.contains(MoreFiles.getFileExtension(file));
  }

  /** The annotations of this benchmark in a file or a folder, which need hold no picture. */
  public static Download of(Benchmark benchmark, Path path) {
    Listing listing =
        Files.isDirectory(path)
            ? Listing.of(path, _ -> false)
            : new Listing(requireNonNull(path.toAbsolutePath().getParent()), List.of(path));
    return in(listing).stream()
        .filter(it -> it.benchmark() == benchmark)
        .findFirst()
        .orElseThrow(
            () ->
                new RoadsightException(
                    "%s holds no annotations of %s. Name the file or folder as it was downloaded."
                        .formatted(path, benchmark.title())));
  }

  /**
   * The parts, each with a side. One whose name tells none is for testing, which teaches nothing by
   * mistake. If none is for testing, those for validation are: LingoQA is scored on its
   * val.parquet.
   */
  public List<Part> placed() {
    List<Part> named = parts.stream().map(it -> it.side() == null ? it.on(Side.TEST) : it).toList();
    boolean tested = named.stream().anyMatch(it -> it.side() == Side.TEST);
    return named.stream()
        .map(it -> !tested && it.side() == Side.VALIDATION ? it.on(Side.TEST) : it)
        .toList();
  }

  /**
   * The questions of all sides in the order of their files, a record at a time. The stream must be
   * closed.
   *
   * @param scale that of LTD's boxes
   */
  public Stream<Sample> samples(Coordinates scale) {
    return parts.stream()
        .flatMap(part -> part.items().get())
        .flatMap(item -> item.samples().apply(scale).stream());
  }

  /** The scales that have room for all of LTD's boxes, smallest first. None if it has no boxes. */
  public List<BoxScale> possibleScales() {
    List<WrittenBoxes.Numbers> boxes = boxes();
    return Arrays.stream(BoxScale.values())
        .filter(scale -> !boxes.isEmpty() && boxes.stream().allMatch(scale::holds))
        .toList();
  }

  /** The scale with which a file's name ends, as those that roadsight exports do. */
  public Optional<BoxScale> statedScale() {
    return Arrays.stream(BoxScale.values())
        .filter(
            scale ->
                parts.stream()
                    .anyMatch(it -> it.path().toString().endsWith("_" + scale.key() + ".json")))
        .findFirst();
  }

  /** For a download with boxes: the stated scale, else the smallest. A few boxes cannot tell. */
  public BoxScale evidentScale() {
    return statedScale().orElseGet(this::smallestScale);
  }

  private BoxScale smallestScale() {
    List<BoxScale> possible = possibleScales();
    if (possible.size() > 1
        && possible.getFirst() != BoxScale.UNIT
        && boxes().size() < BoxScale.ENOUGH_BOXES) {
      throw new RoadsightException(
          "These are too few of LTD's boxes to tell what their numbers measure. Give --box-scale %s."
              .formatted(possible.stream().map(BoxScale::key).collect(Collectors.joining(" or "))));
    }
    return possible.getFirst();
  }

  private List<WrittenBoxes.Numbers> boxes() {
    return parts.stream()
        .filter(part -> part.benchmark() == Benchmark.LTD)
        .flatMap(part -> UniVlt.records(part.path()))
        .filter(record -> record.pictures().size() == 1)
        .flatMap(record -> record.exchanges().stream())
        .flatMap(exchange -> WrittenBoxes.numbers(exchange.answer()).stream())
        .toList();
  }

  private static Optional<Part> recognise(Path file, String path) {
    return Mits.recognise(file, path)
        .or(() -> CodaLm.recognise(file, path))
        .or(() -> LingoQa.recognise(file, path))
        .or(() -> UniVlt.recognise(file, path));
  }

  /** A copy is read only where the download has no original for its side. */
  private static Download of(Benchmark benchmark, List<Part> all) {
    Set<Side> original =
        all.stream().filter(it -> !it.copy()).map(Part::side).collect(Collectors.toSet());
    Set<Path> paths = all.stream().map(Part::path).collect(Collectors.toSet());
    Predicate<Part> repeats =
        part ->
            part.copy()
                && (original.contains(part.side())
                    || (part.side() == null && !original.isEmpty())
                    || paths.contains(part.path().resolve("../..").normalize()));
    return new Download(
        benchmark,
        all.stream().filter(repeats.negate()).toList(),
        all.stream().filter(repeats).toList());
  }
}

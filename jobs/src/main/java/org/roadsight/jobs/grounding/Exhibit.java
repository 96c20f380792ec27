package org.roadsight.jobs.grounding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;

/** One or more pictures as a model is shown them, alike in training, scoring and asking. */
public record Exhibit(List<Slide> slides) {
  /**
   * One picture.
   *
   * @param findings what a detector saw in it, for a model that writes boxes in the given way
   */
  public record Slide(
      Path file, Supplier<Picture> pixels, Function<Coordinates, Optional<String>> findings) {}

  /** The prefix, and how boxes on its first picture are written in questions and answers. */
  public record Shown(List<Part> parts, Coordinates coordinates) {}

  public static Exhibit plain(Path file) {
    return of(file, () -> PictureFiles.read(file), _ -> Optional.empty());
  }

  /** All their pictures in one prefix, in this order. */
  public static Exhibit together(List<Exhibit> exhibits) {
    return new Exhibit(exhibits.stream().flatMap(it -> it.slides.stream()).toList());
  }

  static Exhibit of(
      Path file, Supplier<Picture> pixels, Function<Coordinates, Optional<String>> findings) {
    return new Exhibit(List.of(new Slide(file, pixels, findings)));
  }

  public List<Path> files() {
    return slides.stream().map(Slide::file).toList();
  }

  /** Reads the pictures, for a model that has the given coordinates on a picture of each size. */
  public Shown show(Function<Size, Coordinates> model) {
    List<Part> parts = new ArrayList<>();
    List<Coordinates> coordinates = new ArrayList<>();
    for (Slide slide : slides) {
      Picture picture = slide.pixels().get();
      coordinates.add(model.apply(picture.size()));
      parts.addAll(parts(picture, slide.findings().apply(coordinates.getLast())));
    }
    return new Shown(parts, coordinates.getFirst());
  }

  static List<Part> parts(Picture picture, Optional<String> findings) {
    return Stream.<Part>concat(
            Stream.of(new Part.Image(picture)), findings.map(Part.Text::new).stream())
        .toList();
  }
}

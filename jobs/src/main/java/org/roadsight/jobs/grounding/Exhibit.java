package org.roadsight.jobs.grounding;

import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;

/** One or more pictures as a model is shown them, alike in training, scoring and asking. */
public record Exhibit(List<Slide> slides) {
  private static final Pattern INTRODUCTION = Pattern.compile("(?m)^Camera (.{1,200}):\\s*+\\z");

  /** What a detector saw in a picture, if one looked. */
  @FunctionalInterface
  public interface Findings {
    /** For a model that writes boxes in the given way, and has been told the camera or not. */
    Optional<String> write(Coordinates coordinates, @Nullable String camera);
  }

  /**
   * One picture.
   *
   * @param camera the name by which it is introduced, if any
   */
  public record Slide(
      Path file, Supplier<Picture> pixels, Findings findings, @Nullable String camera) {}

  /** Unlike a lambda, this and {@link Unseen} can be sent to another process. */
  record InFile(Path file) implements Supplier<Picture> {
    @Override
    public Picture get() {
      return PictureFiles.read(file);
    }
  }

  record Unseen() implements Findings {
    @Override
    public Optional<String> write(Coordinates coordinates, @Nullable String camera) {
      return Optional.empty();
    }
  }

  /** The prefix, and how boxes on its first picture are written in questions and answers. */
  public record Shown(List<Part> parts, Coordinates coordinates) {}

  public static Exhibit plain(Path file) {
    return of(file, new InFile(file), new Unseen());
  }

  /** All their pictures in one prefix, in this order. */
  public static Exhibit together(List<Exhibit> exhibits) {
    return new Exhibit(exhibits.stream().flatMap(it -> it.slides.stream()).toList());
  }

  /** The words before a picture of this camera. */
  public static String introduction(String camera) {
    return "Camera " + camera + ":";
  }

  /** The camera of the picture that follows this text, if it ends as {@link #show} would. */
  public static Optional<String> cameraIntroducedBy(String text) {
    return INTRODUCTION.matcher(text).results().map(found -> found.group(1)).findFirst();
  }

  static Exhibit of(Path file, Supplier<Picture> pixels, Findings findings) {
    return new Exhibit(List.of(new Slide(file, pixels, findings, null)));
  }

  /** With each picture introduced by the name of its camera. With no names, it stays as it is. */
  public Exhibit named(List<String> cameras) {
    return cameras.isEmpty()
        ? this
        : new Exhibit(
            Streams.zip(
                    slides.stream(),
                    cameras.stream(),
                    (it, camera) -> new Slide(it.file(), it.pixels(), it.findings(), camera))
                .toList());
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
      if (slide.camera() != null) {
        parts.add(new Part.Text(introduction(slide.camera())));
      }
      parts.addAll(parts(picture, slide.findings().write(coordinates.getLast(), slide.camera())));
    }
    return new Shown(parts, coordinates.getFirst());
  }

  static List<Part> parts(Picture picture, Optional<String> findings) {
    return Stream.<Part>concat(
            Stream.of(new Part.Image(picture)), findings.map(Part.Text::new).stream())
        .toList();
  }
}

package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;

/**
 * One picture and its labels, with class names as the set spells them. A labelled video has an
 * entry for each frame that was labelled, in order; any other video has one for the whole file.
 *
 * @param picture the picture or video
 * @param file its path within the set, with forward slashes
 * @param videoFrame which frame of the video, counted from 0 in the order of showing
 * @param tags names that describe the whole picture, such as "Non Accident"
 * @param covered the classes that someone looked for in this picture
 * @param partial those of them of which some instances have no box of their own
 */
public record Entry(
    Path picture,
    String file,
    @Nullable Integer videoFrame,
    List<NamedBox> boxes,
    List<String> tags,
    List<String> covered,
    List<String> partial) {
  public record NamedBox(String name, Box box) {}

  /** A picture that nobody has boxed. */
  public static Entry tagged(Listing listing, Path picture, List<String> tags) {
    return new Entry(
        picture, listing.relative(picture), null, List.of(), tags, List.of(), List.of());
  }

  public static Entry unlabelled(Listing listing, Path picture) {
    return tagged(listing, picture, List.of());
  }
}

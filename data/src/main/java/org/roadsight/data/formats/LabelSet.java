package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.core.picture.Size;
import org.roadsight.data.text.Place;

/**
 * What a folder holds.
 *
 * @param format its name in a sentence, as in "a YOLO set"
 * @param damaged the pictures whose labels cannot be used, with the reason
 * @param remarks sentences that the user should see
 * @param firstUses where each name was first met, unless it is a folder's
 */
public record LabelSet(
    String format,
    List<Entry> entries,
    Map<String, String> damaged,
    List<String> remarks,
    Map<String, Place> firstUses) {
  /**
   * Recognises every format in the folder and reads it.
   *
   * @param sizes gives the size of a picture when upright, if it can be read
   */
  public static LabelSet read(
      Listing listing, Lexicon lexicon, Function<Path, Optional<Size>> sizes) {
    return new Assembly(new Survey(listing, lexicon), sizes, false).read();
  }

  /**
   * Reads an export that has come back from a labelling tool. Many tools return no pictures, so an
   * entry's picture need not exist.
   */
  public static LabelSet readReturned(
      Listing listing, Lexicon lexicon, Function<Path, Optional<Size>> sizes) {
    return new Assembly(new Survey(Yolo.withAbsentPictures(listing), lexicon), sizes, true).read();
  }

  /** Whether a picture that nobody opened can be told from one in which nothing was found. */
  public boolean showsSkippedPictures() {
    return format.startsWith(Format.YOLO.name());
  }
}

package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.picture.Size;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.Place;

/**
 * What a folder holds.
 *
 * @param format its name in a sentence, as in "a YOLO set"
 * @param damaged the pictures whose labels cannot be used, with the reason
 * @param remarks sentences that the user should see
 * @param firstUses where each name was first met, unless it is a folder's
 * @param sides the split that the set came with, by path
 * @param showsSkipped whether a picture that nobody opened can be told from an empty one
 */
public record LabelSet(
    String format,
    List<Entry> entries,
    Map<String, String> damaged,
    List<String> remarks,
    Map<String, Place> firstUses,
    Map<String, Side> sides,
    boolean showsSkipped) {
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

  public LabelSet withRemarks(List<String> more) {
    return new LabelSet(
        format,
        entries,
        damaged,
        Stream.concat(remarks.stream(), more.stream()).toList(),
        firstUses,
        sides,
        showsSkipped);
  }
}

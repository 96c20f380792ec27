package org.roadsight.data.published;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.formats.PublishedSplit;
import org.roadsight.data.scene.Side;

/** The side that a path names with a word, as "TRAIN_3_image.json" and "v1.0_test/a.json" do. */
final class Sides {
  private static final Splitter WORDS = Splitter.onPattern("[^a-z]+");

  private Sides() {}

  /** The innermost step that names one decides. */
  static @Nullable Side in(String path) {
    return Shot.steps(Ascii.toLowerCase(path)).reversed().stream()
        .flatMap(WORDS::splitToStream)
        .flatMap(word -> named(word).stream())
        .findFirst()
        .orElse(null);
  }

  private static Optional<Side> named(String word) {
    return word.matches("eval(uation)?") ? Optional.of(Side.TEST) : PublishedSplit.sideNamed(word);
  }
}

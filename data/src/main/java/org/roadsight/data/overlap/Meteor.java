package org.roadsight.data.overlap;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How METEOR is computed.
 *
 * @param tables a folder with Meteor 1.5's jar and paraphrases; null to match only words and stems
 * @param tokenised whether it gets Penn Treebank tokens, as in COCO's evaluation, or the text as it
 *     was written, as in UniVLT's
 */
public record Meteor(@Nullable Path tables, boolean tokenised) {
  public static final Meteor WITHOUT_TABLES = new Meteor(null, true);

  /** Fails at once if the folder lacks them. */
  public static Meteor withTables(Path folder) {
    MeteorTables.in(folder);
    return new Meteor(folder, true);
  }

  public Meteor untokenised() {
    return new Meteor(tables, false);
  }
}

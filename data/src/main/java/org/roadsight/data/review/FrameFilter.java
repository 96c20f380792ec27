package org.roadsight.data.review;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Side;

/** Picks the frames that meet all of its parts. One that is null picks any. */
public record FrameFilter(@Nullable String camera, @Nullable Side side, List<Facet> facets) {
  public static final FrameFilter ALL = new FrameFilter(null, null, List.of());

  public FrameFilter {
    facets = List.copyOf(facets);
  }
}

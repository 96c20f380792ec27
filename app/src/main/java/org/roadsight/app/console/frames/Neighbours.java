package org.roadsight.app.console.frames;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.Catalogue;

/** The addresses of the frames on either side of one among those filtered, and of their grid. */
record Neighbours(@Nullable String previous, @Nullable String next, String grid) {
  /** {@code prefix} is a page's address up to the frame's ID. */
  static Neighbours of(Visit visit, Frame frame, String prefix) {
    var filters = new Filters(visit);
    Catalogue catalogue = visit.workspace().catalogue();
    Function<String, String> address = id -> filters.on(prefix + id);
    return new Neighbours(
        catalogue.beside(frame, filters.parsed(), false).map(address).orElse(null),
        catalogue.beside(frame, filters.parsed(), true).map(address).orElse(null),
        filters.on("/frames") + "#f" + frame.id());
  }
}

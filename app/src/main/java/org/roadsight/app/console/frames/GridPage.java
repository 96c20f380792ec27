package org.roadsight.app.console.frames;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.jobs.frames.Indexing;

/** {@code indexing} says how many frames the filters cannot see yet, and is null for none. */
record GridPage(
    Tabs tabs,
    List<Filters.Menu> menus,
    List<Shown> tiles,
    Pager pager,
    boolean filtered,
    @Nullable String indexing) {
  private static final int PAGE = 48;

  static GridPage of(Visit visit, Indexing indexing) throws InterruptedException {
    var filters = new Filters(visit);
    FrameFilter filter = filters.parsed();
    int behind = indexing.catchUp();
    Taxonomy taxonomy = visit.workspace().taxonomy();
    var found = visit.workspace().catalogue().find(filter, Pager.offset(visit, PAGE), PAGE);
    return new GridPage(
        Tabs.of(visit),
        filters.menus(),
        found.items().stream()
            .map(
                it ->
                    Shown.of(it, PicturesArea.thumbnail(it.frame().pixelHash()), taxonomy, filters))
            .toList(),
        Pager.of(visit, PAGE, found.total()),
        !filter.equals(FrameFilter.ALL) || found.total() > 0,
        behind == 0 || filter.facets().isEmpty() ? null : Phrases.number(behind));
  }
}

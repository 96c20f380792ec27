package org.roadsight.app.console.frames;

import java.util.List;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.workspace.SetAside;

/** The files that were not imported, with the reasons. */
record SetAsidePage(Tabs tabs, String search, List<SetAside> files, Pager pager) {
  private static final int PAGE = 100;

  static SetAsidePage of(Visit visit) {
    String search = visit.field("search").orElse("").strip();
    var found = visit.workspace().catalogue().setAside(search, Pager.offset(visit, PAGE), PAGE);
    return new SetAsidePage(
        Tabs.of(visit), search, found.items(), Pager.of(visit, PAGE, found.total()));
  }
}

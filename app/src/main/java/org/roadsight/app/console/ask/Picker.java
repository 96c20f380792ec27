package org.roadsight.app.console.ask;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Frame;

/** A page of frames to pick from, of one camera or of all. */
record Picker(List<Thumbnail> frames, Pager pager) {
  private static final int PAGE_SIZE = 20;

  record Thumbnail(String id, String name, String camera, String small, String whole) {
    static Thumbnail of(Frame frame) {
      return new Thumbnail(
          frame.id(),
          frame.file(),
          requireNonNullElse(frame.camera(), ""),
          PicturesArea.thumbnail(frame.pixelHash()),
          PicturesArea.picture(frame.pixelHash()));
    }
  }

  static Picker of(Visit visit) {
    var filter =
        new FrameFilter(visit.field("camera").map(String::strip).orElse(null), null, List.of());
    var found =
        visit.workspace().catalogue().find(filter, Pager.offset(visit, PAGE_SIZE), PAGE_SIZE);
    return new Picker(
        found.items().stream().map(it -> Thumbnail.of(it.frame())).toList(),
        Pager.of(visit, PAGE_SIZE, found.total()));
  }

  static Frame frame(Visit visit, String id) {
    return visit
        .workspace()
        .frames()
        .scene(id)
        .orElseThrow(() -> Problem.notFound("There is no such frame. It may have been removed."))
        .frame();
  }
}

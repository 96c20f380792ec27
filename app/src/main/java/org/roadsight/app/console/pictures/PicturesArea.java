package org.roadsight.app.console.pictures;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.frames.Pictures;

/**
 * Stored pictures by pixel hash. Masking gives a picture a new hash and removes the old one, and
 * browsers are told to keep no copy, as of every answer of the console.
 */
public final class PicturesArea implements Area {
  private final Supplier<Pictures> pictures;

  public PicturesArea(Site site) {
    pictures =
        Suppliers.memoize(
            () -> new Pictures(site.workspace().orElseThrow(PicturesArea::gone).frames()));
  }

  public static String picture(String pixelHash) {
    return "/pictures/" + pixelHash;
  }

  /** From 320 to 640 pixels on the long side. */
  public static String thumbnail(String pixelHash) {
    return picture(pixelHash) + "/small";
  }

  @Override
  public void register(Routes routes) {
    routes.get(picture("{hash}"), this::whole);
    routes.get(thumbnail("{hash}"), this::small);
  }

  private void whole(Visit visit) throws IOException {
    Path file = pictures.get().file(visit.path("hash")).orElseThrow(PicturesArea::gone);
    String type = file.toString().endsWith(".png") ? "image/png" : "image/jpeg";
    visit.context().contentType(type).result(Files.readAllBytes(file));
  }

  private void small(Visit visit) {
    byte[] jpeg = pictures.get().thumbnail(visit.path("hash")).orElseThrow(PicturesArea::gone);
    visit.context().contentType("image/jpeg").result(jpeg);
  }

  private static Problem gone() {
    return Problem.notFound("There is no such picture. It may have been masked or removed since.");
  }
}

package org.roadsight.data.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.AtomicFiles;

/** A workspace's pictures: files that are named by their pixel hash. It needs no database. */
public record PictureStore(Path folder) {
  public static PictureStore in(Path workspace) {
    return new PictureStore(workspace.resolve("frames"));
  }

  /** The upright JPEG or PNG file with these pixels. */
  public Path file(String pixelHash) {
    Path jpeg = file(pixelHash, "jpg");
    return Files.exists(jpeg) ? jpeg : file(pixelHash, "png");
  }

  /** A picture must be stored before the frames that show it. */
  public void put(String pixelHash, String extension, byte[] bytes) {
    AtomicFiles.write(file(pixelHash, extension), bytes);
  }

  private Path file(String pixelHash, String extension) {
    return folder.resolve(pixelHash.substring(0, 2)).resolve(pixelHash + "." + extension);
  }
}

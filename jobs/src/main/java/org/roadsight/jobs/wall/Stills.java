package org.roadsight.jobs.wall;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.roadsight.core.picture.Picture;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Cameras' newest pictures as redacted JPEGs. Each may cost a pass of the gate, so they are made
 * one at a time and only when asked for, however many operators are watching.
 */
public final class Stills {
  private static final int TILE_WIDTH = 480;
  private static final double TILE_QUALITY = 0.8;
  private static final int MOST_TILES = 500;

  private final Feeds feeds;
  private final Lock turn = new ReentrantLock(true);
  private final Cache<LiveFrame, byte[]> tiles =
      CacheBuilder.newBuilder().weakKeys().maximumSize(MOST_TILES).build();

  public Stills(Feeds feeds) {
    this.feeds = feeds;
  }

  public Optional<byte[]> whole(String camera) {
    return inTurn(() -> feeds.newest(camera).flatMap(LiveFrame::jpeg));
  }

  public Optional<byte[]> small(String camera) {
    return inTurn(
        () ->
            feeds
                .newest(camera)
                .map(
                    frame ->
                        tiles
                            .asMap()
                            .computeIfAbsent(
                                frame, it -> it.picture().map(Stills::shrink).orElse(null))));
  }

  private Optional<byte[]> inTurn(Supplier<Optional<byte[]>> work) {
    turn.lock();
    try {
      return work.get();
    } finally {
      turn.unlock();
    }
  }

  private static byte[] shrink(Picture picture) {
    int width = Math.min(TILE_WIDTH, picture.width());
    int height = Math.max(1, picture.height() * width / picture.width());
    return PictureFiles.jpeg(picture.resize(width, height), TILE_QUALITY);
  }
}

package org.roadsight.jobs.wall;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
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

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Tile(List<Zone> zones, byte[] jpeg) {}

  private final Feeds feeds;
  private final Lock turn = new ReentrantLock(true);
  private final Cache<LiveFrame, Tile> tiles =
      CacheBuilder.newBuilder().weakKeys().maximumSize(MOST_TILES).build();

  public Stills(Feeds feeds) {
    this.feeds = feeds;
  }

  public Optional<byte[]> whole(String camera) {
    return inTurn(() -> feeds.newest(camera).flatMap(LiveFrame::jpeg));
  }

  public Optional<byte[]> small(String camera) {
    return inTurn(() -> feeds.newest(camera).flatMap(this::tile).map(Tile::jpeg));
  }

  private Optional<Tile> tile(LiveFrame frame) {
    List<Zone> zones = frame.zones();
    Optional<Tile> tile =
        Optional.ofNullable(tiles.getIfPresent(frame))
            .filter(it -> it.zones().equals(zones))
            .or(() -> frame.picture().map(it -> new Tile(zones, shrink(it))));
    tile.ifPresent(it -> tiles.put(frame, it));
    return tile;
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

package org.roadsight.jobs.feeds;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * The newest frame and the health of every camera, for any number of threads.
 *
 * <p>It starts no thread and reads only its clock. Frames come from {@link Connections}, or are
 * handed in, as on simulated time. A camera can go stale with no event, so ask for {@link #states}
 * now and then.
 */
public final class Feeds {
  private final Map<String, Feed> feeds = new LinkedHashMap<>();
  private final List<Consumer<LiveFrame>> listeners = new CopyOnWriteArrayList<>();

  /** The gate stays the caller's to close. */
  public Feeds(List<LiveCamera> cameras, Gate gate, InstantSource clock) {
    var cards = new SharedCards();
    cameras.forEach(camera -> feeds.put(camera.id(), new Feed(camera, gate, clock, cards)));
  }

  public List<LiveCamera> cameras() {
    return feeds.values().stream().map(Feed::camera).toList();
  }

  public Optional<LiveCamera> camera(String id) {
    return Optional.ofNullable(feeds.get(id)).map(Feed::camera);
  }

  /** In the order of the cameras. */
  public List<CameraState> states() {
    return feeds.values().stream().map(Feed::state).toList();
  }

  public CameraState state(String camera) {
    return feed(camera).state();
  }

  /** Whatever it shows and however old it is. Empty for an unknown camera, too. */
  public Optional<LiveFrame> newest(String camera) {
    return Optional.ofNullable(feeds.get(camera)).flatMap(Feed::newest);
  }

  /** The newest frame if it shows the road as it is now: the camera is live, or has only turned. */
  public Optional<LiveFrame> toLookAt(String camera) {
    return feed(camera).toLookAt();
  }

  /** Of a live camera, the number of the frame with which it came to be so. */
  public long firstSinceBlind(String camera) {
    return feed(camera).firstSinceBlind();
  }

  /** Tells of each new frame, good or not, on the thread that brought it. Return quickly. */
  public void onFrame(Consumer<LiveFrame> listener) {
    listeners.add(listener);
  }

  /** Replaces what is known of a camera, if it is watched. New zones hold at once. */
  public void describe(Camera camera) {
    Optional.ofNullable(feeds.get(camera.id())).ifPresent(feed -> feed.describe(camera));
  }

  /**
   * Hands in a picture file, and takes over the array.
   *
   * @throws UnreadablePictureException if it is none, and nothing has changed then
   */
  public void accept(String camera, byte[] file) {
    accept(camera, file, Duration.ZERO);
  }

  void accept(String camera, byte[] file, Duration age) {
    Feed feed = feed(camera);
    take(feed, Arrival.of(feed.camera().camera(), file), age);
  }

  public void accept(String camera, Picture picture) {
    Feed feed = feed(camera);
    take(feed, Arrival.of(feed.camera().camera(), picture), Duration.ZERO);
  }

  /** Puts a camera offline until its next picture. The reason is shown, so it holds no address. */
  public void fail(String camera, String why) {
    feed(camera).fail(why);
  }

  /** The camera's source answers that it has nothing newer. */
  void repeat(String camera) {
    feed(camera).repeat();
  }

  private void take(Feed feed, Arrival arrival, Duration age) {
    feed.take(arrival, age)
        .ifPresent(frame -> listeners.forEach(listener -> listener.accept(frame)));
  }

  private Feed feed(String camera) {
    Feed feed = feeds.get(camera);
    checkArgument(feed != null, "camera %s is not watched", camera);
    return feed;
  }
}

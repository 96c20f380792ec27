package org.roadsight.vision.video;

import static com.google.common.base.Preconditions.checkArgument;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * A cursor over a video's frames, in the order of showing, for one thread.
 *
 * <ul>
 *   <li>A frame becomes a picture only when asked for, so passing over frames is cheap.
 *   <li>Pictures are upright, and times never go back, even where a recorder's clock did.
 *   <li>It reads ahead only when asked for a later neighbour.
 *   <li>What is no video, or is over the pixel limit, is an {@link UnreadablePictureException}.
 * </ul>
 */
public final class VideoReader implements AutoCloseable {
  /** How many frames to either side {@link #neighbour} can give. */
  public static final int REACH = 8;

  private record Decoded(AVFrame frame, int index, double seconds) {}

  private final Demuxer demuxer;
  private final Decoder decoder;
  private final RgbConverter converter;
  private final List<Decoded> window = new ArrayList<>();
  private int at = -1;

  /** Takes over the demuxer. */
  VideoReader(Demuxer demuxer) {
    this.demuxer = demuxer;
    try {
      this.decoder = new Decoder(demuxer, 0);
    } catch (UnreadablePictureException e) {
      demuxer.close();
      throw e;
    }
    this.converter = new RgbConverter(demuxer.name());
  }

  /** Stands before the first frame. Nothing in the file can make it open another, or an address. */
  public static VideoReader open(Path file) {
    return new VideoReader(Demuxer.ofFile(file));
  }

  public double framesPerSecond() {
    return demuxer.framesPerSecond();
  }

  /** The length that the container states, or 0. A video that is cut short ends sooner. */
  public double statedSeconds() {
    return demuxer.seconds();
  }

  /** Moves to the next frame. If there is none, it stays and returns false. */
  public boolean next() {
    if (!reaches(at + 1)) {
      return false;
    }
    if (at < REACH) {
      at++;
    } else {
      av_frame_free(window.removeFirst().frame());
    }
    return true;
  }

  /** Counted from 0. */
  public int index() {
    return window.get(at).index();
  }

  /** Since the first frame. */
  public double seconds() {
    return window.get(at).seconds();
  }

  public Picture picture() {
    return converter.picture(window.get(at).frame());
  }

  /** Whether the decoder had to make up part of this frame. */
  public boolean isDamaged() {
    return Decoder.isDamaged(window.get(at).frame());
  }

  /** The frame so many steps later, or earlier if negative. Empty past either end. */
  public Optional<Picture> neighbour(int steps) {
    checkArgument(Math.abs(steps) <= REACH, "%s frames is out of reach", steps);
    return at + steps >= 0 && reaches(at + steps)
        ? Optional.of(converter.picture(window.get(at + steps).frame()))
        : Optional.empty();
  }

  @Override
  public void close() {
    window.forEach(decoded -> av_frame_free(decoded.frame()));
    window.clear();
    converter.close();
    decoder.close();
    demuxer.close();
  }

  private boolean reaches(int place) {
    while (window.size() <= place) {
      Optional<AVFrame> frame = decoder.next();
      if (frame.isEmpty()) {
        return false;
      }
      window.add(window.isEmpty() ? new Decoded(frame.get(), 0, 0) : following(frame.get()));
    }
    return true;
  }

  private Decoded following(AVFrame frame) {
    Decoded last = window.getLast();
    double step =
        demuxer.secondsBetween(last.frame().best_effort_timestamp(), frame.best_effort_timestamp());
    return new Decoded(frame, last.index() + 1, last.seconds() + step);
  }
}

package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.avutil.AVFrame.AV_FRAME_FLAG_INTERLACED;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.Orientation;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** Decoded frames to upright pictures, with the same bytes on every processor. */
final class RgbConverter implements AutoCloseable {
  private final String name;
  private final SwsContext scaler = sws_alloc_context();
  private final AVFrame rgb = av_frame_alloc();

  RgbConverter(String name) {
    this.name = name;
    av_opt_set(scaler, "sws_flags", "bilinear+accurate_rnd+bitexact", 0);
  }

  Picture picture(AVFrame frame) {
    int width = frame.width();
    int height = frame.height();
    av_frame_unref(rgb);
    rgb.width(width).height(height).format(AV_PIX_FMT_RGB24);
    // The scaler refuses to make a whole frame of an interlaced one.
    frame.flags(frame.flags() & ~AV_FRAME_FLAG_INTERLACED);
    if (sws_scale_frame(scaler, rgb, frame) < 0) {
      throw new UnreadablePictureException(name, "its colours cannot be converted to RGB");
    }
    byte[] pixels = new byte[3 * width * height];
    BytePointer rows = rgb.data(0);
    long stride = rgb.linesize(0);
    for (int y = 0; y < height; y++) {
      rows.position(y * stride).get(pixels, 3 * width * y, 3 * width);
    }
    return orientation(frame).upright(new Picture(width, height, pixels));
  }

  @Override
  public void close() {
    av_frame_free(rgb);
    sws_freeContext(scaler);
  }

  /** The display matrix takes (x, y) to (ax + cy, bx + dy). */
  private static Orientation orientation(AVFrame frame) {
    AVFrameSideData side = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
    if (side == null) {
      return Orientation.UPRIGHT;
    }
    var matrix = new IntPointer(side.data());
    long a = matrix.get(0);
    long b = matrix.get(1);
    long c = matrix.get(3);
    long d = matrix.get(4);
    return Math.abs(b) > Math.abs(a)
        ? new Orientation(b < 0, c < 0, true)
        : new Orientation(a < 0, d < 0, false);
  }
}

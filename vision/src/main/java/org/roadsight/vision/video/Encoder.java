package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_d2q;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;
import static org.roadsight.vision.video.Ffmpeg.check;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/** Turns pictures into a video's packets. */
final class Encoder implements AutoCloseable {
  private static final double BITS_PER_PIXEL = 0.3;
  private static final double SECONDS_PER_KEY_FRAME = 2;

  static {
    Ffmpeg.silenceLog();
  }

  interface Sink {
    /** Takes over the packet's content. */
    void write(AVPacket packet) throws IOException;
  }

  private final AVCodecContext context;
  private final SwsContext scaler = sws_alloc_context();
  private final AVFrame rgb = av_frame_alloc();
  private final AVFrame yuv = av_frame_alloc();
  private final AVPacket packet = av_packet_alloc();
  private long lastTick = -1;

  Encoder(String coding, Size size, double framesPerSecond, AVRational tick, boolean globalHeader)
      throws IOException {
    AVCodec codec = avcodec_find_encoder_by_name(coding);
    context =
        avcodec_alloc_context3(codec)
            .width(size.width() + size.width() % 2)
            .height(size.height() + size.height() % 2)
            .pix_fmt(AV_PIX_FMT_YUV420P)
            .colorspace(AVCOL_SPC_SMPTE170M)
            .color_range(AVCOL_RANGE_MPEG)
            .time_base(tick)
            .framerate(av_d2q(framesPerSecond, 100_000))
            .gop_size((int) Math.ceil(SECONDS_PER_KEY_FRAME * framesPerSecond))
            .bit_rate((long) (BITS_PER_PIXEL * size.width() * size.height() * framesPerSecond))
            .flags(globalHeader ? AV_CODEC_FLAG_GLOBAL_HEADER : 0);
    if (avcodec_open2(context, codec, (AVDictionary) null) < 0) {
      close();
      throw new IOException("a video of %s cannot be coded with %s".formatted(size, coding));
    }
  }

  AVCodecContext context() {
    return context;
  }

  void encode(Picture picture, double seconds, Sink sink) throws IOException {
    av_frame_unref(rgb);
    rgb.width(picture.width()).height(picture.height()).format(AV_PIX_FMT_RGB24);
    check(av_frame_get_buffer(rgb, 0));
    int stride = rgb.linesize(0);
    int row = 3 * picture.width();
    ByteBuffer rows = rgb.data(0).capacity((long) stride * picture.height()).asByteBuffer();
    for (int y = 0; y < picture.height(); y++) {
      rows.put(y * stride, picture.rgb(), y * row, row);
    }
    av_frame_unref(yuv);
    yuv.width(context.width()).height(context.height()).format(context.pix_fmt());
    yuv.colorspace(context.colorspace()).color_range(context.color_range());
    check(sws_scale_frame(scaler, yuv, rgb));
    lastTick = Math.max(lastTick + 1, ticks(seconds));
    check(avcodec_send_frame(context, yuv.pts(lastTick)));
    deliver(sink);
  }

  /** Gives up the frames that it still holds. */
  void drain(Sink sink) throws IOException {
    check(avcodec_send_frame(context, null));
    deliver(sink);
  }

  @Override
  public void close() {
    av_packet_free(packet);
    av_frame_free(yuv);
    av_frame_free(rgb);
    sws_freeContext(scaler);
    avcodec_free_context(context);
  }

  private void deliver(Sink sink) throws IOException {
    while (true) {
      int status = avcodec_receive_packet(context, packet);
      if (status == AVERROR_EAGAIN() || status == AVERROR_EOF) {
        return;
      }
      check(status);
      sink.write(packet.duration(ticks(1 / av_q2d(context.framerate()))));
    }
  }

  private long ticks(double seconds) {
    return Math.round(seconds / av_q2d(context.time_base()));
  }
}

package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.avutil.AVFrame.AV_FRAME_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.roadsight.vision.decoding.PictureFiles.MAX_MEGAPIXELS;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** Turns a demuxer's packets into frames, passing over those that cannot be decoded. */
final class Decoder implements AutoCloseable {
  /** More than the frames that a decoder and its threads can hold back. */
  private static final int MOST_FAULTS_AT_THE_END = 64;

  private final Demuxer demuxer;
  private final AVCodecContext context;
  private final AVPacket packet;
  private boolean drained;

  /** With so many threads, or as many as help if 0. */
  Decoder(Demuxer demuxer, int threads) {
    this.demuxer = demuxer;
    AVCodecParameters coding = demuxer.stream().codecpar();
    if ((long) coding.width() * coding.height() > Demuxer.MAX_PIXELS) {
      throw new UnreadablePictureException(
          demuxer.name(),
          UnreadablePictureException.overLimit(
              new Size(coding.width(), coding.height()), MAX_MEGAPIXELS));
    }
    AVCodec codec = avcodec_find_decoder(coding.codec_id());
    context = avcodec_alloc_context3(codec);
    avcodec_parameters_to_context(context, coding);
    context.max_pixels(Demuxer.MAX_PIXELS).thread_count(threads);
    context.pkt_timebase(demuxer.stream().time_base());
    if (avcodec_open2(context, codec, (AVDictionary) null) < 0) {
      avcodec_free_context(context);
      throw new UnreadablePictureException(
          demuxer.name(),
          "its coding, %s, cannot be decoded"
              .formatted(avcodec_get_name(coding.codec_id()).getString()));
    }
    packet = av_packet_alloc();
  }

  /** The next frame in the order of showing, which the caller must free. */
  Optional<AVFrame> next() {
    AVFrame frame = av_frame_alloc();
    for (int faults = 0; faults < MOST_FAULTS_AT_THE_END; faults += drained ? 1 : 0) {
      int status = avcodec_receive_frame(context, frame);
      if (status >= 0) {
        return Optional.of(frame);
      }
      if (status == AVERROR_EOF) {
        break;
      }
      drained = drained || !demuxer.read(packet);
      avcodec_send_packet(context, drained ? null : packet);
      av_packet_unref(packet);
    }
    av_frame_free(frame);
    return Optional.empty();
  }

  /** Drops all up to the first key frame that is wanted. It asks at every packet. */
  void skipToKeyFrame(BooleanSupplier wanted) {
    avcodec_flush_buffers(context);
    boolean found = false;
    while (!found && demuxer.read(packet)) {
      found = wanted.getAsBoolean() && (packet.flags() & AV_PKT_FLAG_KEY) != 0;
      if (found) {
        avcodec_send_packet(context, packet);
      }
      av_packet_unref(packet);
    }
  }

  /** Whether part of this frame had to be made up. */
  static boolean isDamaged(AVFrame frame) {
    return frame.decode_error_flags() != 0 || (frame.flags() & AV_FRAME_FLAG_CORRUPT) != 0;
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avcodec_free_context(context);
  }
}

package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_READ;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_frame_rate;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set_int;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.roadsight.vision.decoding.PictureFiles.MAX_MEGAPIXELS;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** An open container, which gives the packets of its main video stream. */
final class Demuxer implements AutoCloseable {
  static final long MAX_PIXELS = MAX_MEGAPIXELS * 1_000_000L;

  private static final String NO_VIDEO = "it is not a video, or is damaged or cut short";
  private static final double USUAL_RATE = 25;

  static {
    Ffmpeg.silenceLog();
  }

  private final String name;
  private final AVFormatContext format;
  private final Runnable release;
  private final AVStream stream;

  /** Takes over an open context. {@code release} frees what the context does not own. */
  Demuxer(String name, AVFormatContext format, Runnable release) {
    this.name = name;
    this.format = format;
    this.release = release;
    probe(format);
    int index = av_find_best_stream(format, AVMEDIA_TYPE_VIDEO, -1, -1, (AVCodec) null, 0);
    if (index < 0) {
      close();
      throw new UnreadablePictureException(name, "it holds no video");
    }
    this.stream = format.streams(index);
  }

  /** Reads this one file. A playlist or reference in it can open no other file and no address. */
  static Demuxer ofFile(Path file) {
    var bytes = new AVIOContext(null);
    try (var url = new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8)) {
      if (avio_open(bytes, url, AVIO_FLAG_READ) < 0) {
        throw new UnreadablePictureException(
            file.toString(), Files.exists(file) ? "you may not read it" : "there is no such file");
      }
    }
    AVFormatContext format = avformat_alloc_context().pb(bytes);
    av_opt_set(format, "protocol_whitelist", "none", 0);
    // With no name to go by, FFmpeg judges by content, and sees no pattern for other files in it.
    if (avformat_open_input(format, "", null, null) < 0) {
      avio_close(bytes);
      throw new UnreadablePictureException(file.toString(), NO_VIDEO);
    }
    return new Demuxer(file.toString(), format, () -> avio_close(bytes));
  }

  String name() {
    return name;
  }

  AVStream stream() {
    return stream;
  }

  double framesPerSecond() {
    double rate = av_q2d(av_guess_frame_rate(format, stream, null));
    return rate > 0 ? rate : USUAL_RATE;
  }

  /** From one frame's stamp to the next one's, or a frame's usual time where they make no sense. */
  double secondsBetween(long from, long to) {
    return from != AV_NOPTS_VALUE && to > from
        ? (to - from) * av_q2d(stream.time_base())
        : 1 / framesPerSecond();
  }

  /** As the container states it, or 0. */
  double seconds() {
    // Of an AVI that is cut short, FFmpeg gives the duration of what is left.
    if (format.iformat().name().getString().equals("avi") && stream.nb_frames() > 0) {
      return stream.nb_frames() * av_q2d(stream.time_base());
    }
    return stream.duration() > 0
        ? stream.duration() * av_q2d(stream.time_base())
        : Math.max(0, (double) format.duration() / AV_TIME_BASE);
  }

  /** Fills the packet, and returns false if no more can be read. */
  boolean read(AVPacket packet) {
    while (av_read_frame(format, packet) >= 0) {
      if (packet.stream_index() == stream.index()) {
        return true;
      }
      av_packet_unref(packet);
    }
    return false;
  }

  @Override
  public void close() {
    avformat_close_input(format);
    release.run();
  }

  /** Probing decodes the first frames, so it needs the pixel limit too. */
  private static void probe(AVFormatContext format) {
    int streams = format.nb_streams();
    try (var options = new PointerPointer<AVDictionary>(streams + 1L)) {
      for (int i = 0; i < streams; i++) {
        var limit = new AVDictionary(null);
        av_dict_set_int(limit, "max_pixels", MAX_PIXELS, 0);
        options.put(i, limit);
      }
      avformat_find_stream_info(format, options);
      for (int i = 0; i < streams; i++) {
        av_dict_free(new AVDictionary(options.get(i)));
      }
    }
  }
}

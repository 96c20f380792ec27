package org.roadsight.vision.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_GLOBALHEADER;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_format;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.av_d2q;
import static org.roadsight.vision.video.Ffmpeg.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVOutputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/**
 * Writes pictures as a video with one stream and nothing else, for one thread. The coding is VP8 in
 * WebM, and else H.264. An odd width or height becomes one more.
 */
public final class VideoWriter implements AutoCloseable {
  private static final int TICKS_PER_SECOND = 90_000;
  private static final Set<String> CONTAINERS =
      Set.of("mp4", "mov", "ipod", "3gp", "avi", "webm", "mpegts", "flv", "asf");

  private final Encoder encoder;
  private final AVFormatContext format;
  private final AVStream stream;

  /**
   * @param extension chooses the container. One that is not made for H.264 gives Matroska.
   */
  public VideoWriter(Path file, String extension, Size size, double framesPerSecond)
      throws IOException {
    AVOutputFormat container = container(extension);
    String name = container.name().getString();
    // AVI has no times: it would fill every tick with an empty frame.
    double ticks = name.equals("avi") ? framesPerSecond : TICKS_PER_SECOND;
    encoder =
        new Encoder(
            name.equals("webm") ? "libvpx" : "libopenh264",
            size,
            framesPerSecond,
            av_d2q(1 / ticks, TICKS_PER_SECOND),
            (container.flags() & AVFMT_GLOBALHEADER) != 0);
    format = avformat_alloc_context().oformat(container);
    stream = avformat_new_stream(format, null).time_base(encoder.context().time_base());
    stream.avg_frame_rate(encoder.context().framerate());
    try (var url = new BytePointer("file:" + file.toAbsolutePath(), UTF_8)) {
      check(avcodec_parameters_from_context(stream.codecpar(), encoder.context()));
      var bytes = new AVIOContext(null);
      check(avio_open(bytes, url, AVIO_FLAG_WRITE));
      check(avformat_write_header(format.pb(bytes), (AVDictionary) null));
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Shows the picture from this time on. One of another size is stretched. */
  public void add(Picture picture, double seconds) throws IOException {
    encoder.encode(picture, seconds, this::write);
  }

  /** Completes the file. */
  public void finish() throws IOException {
    encoder.drain(this::write);
    check(av_write_trailer(format));
  }

  @Override
  public void close() {
    avio_close(format.pb());
    avformat_free_context(format);
    encoder.close();
  }

  private void write(AVPacket packet) throws IOException {
    av_packet_rescale_ts(packet, encoder.context().time_base(), stream.time_base());
    check(av_interleaved_write_frame(format, packet));
  }

  private static AVOutputFormat container(String extension) {
    AVOutputFormat named = av_guess_format(null, "video." + extension, null);
    return named != null && CONTAINERS.contains(named.name().getString())
        ? named
        : av_guess_format("matroska", null, null);
  }
}

package org.roadsight.vision.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EIO;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_HTTP_UNAUTHORIZED;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.util.Map;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** Opens a stream's address. */
final class NetworkInput {
  private static final String NAME = "the stream";
  private static final Map<String, String> OPTIONS =
      Map.of(
          "protocol_whitelist", "http,https,tcp,tls,crypto",
          // UDP loses packets, and firewalls drop it.
          "rtsp_transport", "tcp",
          "allowed_media_types", "video",
          // The proxy in the environment is for downloads, and must not see a camera's password.
          "http_proxy", "none",
          "live_start_index", "-1",
          "analyzeduration", "500000",
          "fpsprobesize", "0");

  private NetworkInput() {}

  static Demuxer open(String address, Watchdog watchdog) {
    Ffmpeg.silenceLog();
    AVFormatContext format = watchdog.guard(avformat_alloc_context());
    var options = new AVDictionary(null);
    OPTIONS.forEach((name, value) -> av_dict_set(options, name, value, 0));
    Certificates.require(format, options);
    try (var url = new BytePointer(address, UTF_8)) {
      int status = avformat_open_input(format, url, null, options);
      if (status < 0) {
        throw new UnreadablePictureException(
            NAME, watchdog.hasStruck() ? "it does not answer" : reason(status, address));
      }
    } finally {
      av_dict_free(options);
    }
    watchdog.feed();
    return new Demuxer(NAME, format, () -> {});
  }

  private static String reason(int status, String address) {
    if (status == AVERROR_HTTP_UNAUTHORIZED) {
      return "it refuses the user name or password";
    }
    if (status == AVERROR_EIO() && address.matches("(?i)(rtsps|https)://.*")) {
      return "its certificate is not trusted, or TLS fails";
    }
    return "its stream cannot be opened (%s)".formatted(Ffmpeg.meaning(status));
  }
}

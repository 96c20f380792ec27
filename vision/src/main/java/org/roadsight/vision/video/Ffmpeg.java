package org.roadsight.vision.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import java.io.IOException;

/** How FFmpeg tells of faults. */
final class Ffmpeg {
  private Ffmpeg() {}

  /** Its own messages quote addresses, which may hold passwords. */
  static void silenceLog() {
    av_log_set_level(AV_LOG_QUIET);
  }

  /** Throws what one of its results says, if that is a fault. */
  static void check(int status) throws IOException {
    if (status < 0) {
      throw new IOException(meaning(status));
    }
  }

  static String meaning(int status) {
    byte[] message = new byte[256];
    av_strerror(status, message, message.length);
    return new String(message, UTF_8).trim();
  }
}

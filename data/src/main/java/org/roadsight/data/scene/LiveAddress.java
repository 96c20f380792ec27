package org.roadsight.data.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The address of a live camera. Cameras take passwords before the host, in the path and in the
 * query, so as text or JSON it shows its scheme alone.
 *
 * @param secret the whole address, for connecting and for nothing else
 */
public record LiveAddress(String secret) {
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z]+://");
  private static final Pattern VIDEO =
      Pattern.compile("(?i)^rtsps?://|\\.(m3u8|mjpe?g|mp4|m4v|mov|avi|mkv|webm|ts)(\\?|$)");

  /** As far as its spelling tells. */
  public boolean isVideo() {
    return VIDEO.matcher(secret).find();
  }

  @JsonValue
  @Override
  public String toString() {
    Matcher scheme = SCHEME.matcher(secret);
    return (scheme.lookingAt() ? scheme.group() : "") + "(hidden)";
  }
}

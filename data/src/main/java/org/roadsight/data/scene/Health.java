package org.roadsight.data.scene;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** How well a live camera sees. Only a live one may ever be called clear. */
public enum Health {
  LIVE,
  /** Nothing has failed, but a picture is overdue. */
  STALE,
  /** It sends the same picture again and again. */
  FROZEN,
  /** It sends a notice, or one even shade, in the place of the road. */
  PLACEHOLDER,
  /** Out of focus, or smeared by lost data. */
  BLURRED,
  /** It looks somewhere else than before. */
  VIEW_CHANGED,
  /** It cannot be reached, or has sent no picture yet. */
  OFFLINE;

  public boolean isBlind() {
    return this != LIVE;
  }

  /** As in "view changed". */
  @JsonValue
  public String words() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}

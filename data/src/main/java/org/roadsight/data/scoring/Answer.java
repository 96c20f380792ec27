package org.roadsight.data.scoring;

import org.roadsight.core.chat.Coordinates;

/**
 * A model's reply as it was written, so that it can be marked again without the model.
 *
 * @param cutOff whether it ended at the token limit
 * @param coordinates how the model writes boxes on this picture
 */
public record Answer(String text, boolean cutOff, Coordinates coordinates) implements Attempt {
  /** The text, with only the numbers of its boxes put into other coordinates. */
  public String in(Coordinates others) {
    return coordinates.agreesWith(others) || !coordinates.areKnown()
        ? text
        : WrittenBoxes.renumbered(text, coordinates, others);
  }
}

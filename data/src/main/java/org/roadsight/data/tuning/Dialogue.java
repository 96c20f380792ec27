package org.roadsight.data.tuning;

import java.util.List;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;

/**
 * One row of a training file. Each {@link #PICTURE} in its turns stands for the next picture, and
 * each {@link #BOX} for the next box.
 *
 * @param pictures their paths, as the file gives them
 */
public record Dialogue(List<String> pictures, List<Turn> turns, List<Mark> boxes) {
  public static final String PICTURE = "<image>";
  public static final String BOX = "<bbox>";

  /** An answer that is not learnt is only context for later ones. */
  public record Turn(Part.Speaker speaker, String text, boolean learnt) {
    public Turn(Part.Speaker speaker, String text) {
      this(speaker, text, speaker == Part.Speaker.ASSISTANT);
    }

    Turn saying(String other) {
      return new Turn(speaker, other, learnt);
    }

    public int count(String tag) {
      return text.split(tag, -1).length - 1;
    }
  }

  /**
   * A box that is still to be written in a model's own form.
   *
   * @param picture the place of its picture in the row
   * @param corners x1, y1, x2 and y2
   * @param inPixels false if they are from 0 to 1
   */
  public record Mark(int picture, List<Double> corners, boolean inPixels) {
    public Box on(Size size) {
      double width = inPixels ? size.width() : 1;
      double height = inPixels ? size.height() : 1;
      return Box.clipped(
          corners.get(0) / width,
          corners.get(1) / height,
          corners.get(2) / width,
          corners.get(3) / height);
    }
  }

  public Dialogue(List<String> pictures, List<Turn> turns) {
    this(pictures, turns, List.of());
  }

  /** The text, with a space in each tag that a trainer would replace. */
  public static String quoted(String text) {
    return text.replaceAll("<(image|video|audio|bbox|ref-object)>", "< $1>");
  }

  public boolean hasAnswerAboutPicture() {
    return turns.stream().dropWhile(it -> it.count(PICTURE) == 0).anyMatch(Turn::learnt);
  }

  int count(String tag) {
    return turns.stream().mapToInt(turn -> turn.count(tag)).sum();
  }
}

package org.roadsight.jobs.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.roadsight.core.picture.Size;
import org.roadsight.data.tuning.Dialogue;

/**
 * A length in tokens that no row exceeds. Past theirs, the tools cut a row off or drop it, without
 * a word. It needs no tokenizer, since no token is shorter than a byte.
 */
final class Cutoff {
  /** For the system message that a tool's template adds. */
  private static final int OPENING = 256;

  /** For the marks around a turn or a picture. */
  private static final int MARKS = 16;

  private static final int LLAVA_TILE = 24 * 24;

  /** An overview and four tiles, with a line break after each of up to 72 rows. */
  private static final int LLAVA_CANVAS = 5 * LLAVA_TILE + 72;

  /** The pixels of a token. Qwen3-VL's have more. */
  private static final int QWEN_CELL = 28 * 28;

  private final Target.Kind model;
  private long tokens;

  Cutoff(Target.Kind model) {
    this.model = model;
  }

  /** Makes room for a row whose pictures were written in these sizes. */
  void admit(List<Size> pictures, List<Dialogue.Turn> turns) {
    long shown = pictures.stream().mapToLong(it -> MARKS + tokensOf(it)).sum();
    long said = turns.stream().mapToLong(it -> MARKS + it.text().getBytes(UTF_8).length).sum();
    tokens = Math.max(tokens, OPENING + shown + said);
  }

  long tokens() {
    return tokens;
  }

  private long tokensOf(Size picture) {
    return switch (model) {
      case QWEN_2, QWEN_2_5, QWEN_3 -> (long) picture.width() * picture.height() / QWEN_CELL;
      case LLAVA_1_5 -> LLAVA_TILE;
      case LLAVA_1_6_VICUNA, LLAVA_1_6_MISTRAL -> LLAVA_CANVAS;
    };
  }
}

package org.roadsight.jobs.fuzzing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A quick, seeded cousin of {@code scripts/fuzz}. */
class MutatedInputTest {
  private static final int TRIALS = 100;
  private static final Pattern PIECE =
      Pattern.compile("\"[^\"]*\"|\\[[^\\[\\]]*]|\\{[^{}]*}|[\\w.]+|.", Pattern.DOTALL);
  private static final List<String> ODD =
      List.of(
          "",
          "null",
          "[]",
          "{}",
          "[null]",
          "[[]]",
          "\"\"",
          "0",
          "-1",
          "1e999",
          "NaN",
          "true",
          "2147483648",
          "99999999999999999999",
          "\"\\u0000\"",
          "\0",
          "\n",
          "\"",
          "%s",
          "%",
          "..",
          "/");

  @TempDir static Path folder;

  static List<Parser> parsers() {
    return Parser.all(folder);
  }

  @ParameterizedTest
  @MethodSource("parsers")
  void inputWithAPieceReplacedIsReadOrRefusedInWords(Parser parser) {
    var random = new Random(1);
    for (int trial = 0; trial < TRIALS; trial++) {
      String sample = new String(any(parser.samples(), random), ISO_8859_1);
      MatchResult piece = pieceNear(sample, random.nextInt(sample.length()));
      String input =
          sample.substring(0, piece.start()) + any(ODD, random) + sample.substring(piece.end());

      assertThatCode(() -> parser.survive(input.getBytes(ISO_8859_1)))
          .as(() -> input)
          .doesNotThrowAnyException();
    }
  }

  private static MatchResult pieceNear(String sample, int place) {
    int start = place;
    while (start > 0 && Character.isLetterOrDigit(sample.charAt(start - 1))) {
      start--;
    }
    return PIECE.matcher(sample).region(start, sample.length()).results().findFirst().orElseThrow();
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Keeps the README and the pages under docs/ in step with the program and with each other. */
class ManualTest {
  private static final String CODE_BLOCK = "(?ms)^```.*?^```";

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
          .filter(Files::isRegularFile)
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandThatIsShownParses(Path page) throws IOException {
    var program = new CommandLine(Main.class);
    Main.COMMANDS.forEach(program::addSubcommand);
    program.setCaseInsensitiveEnumValuesAllowed(true);
    String code = String.join("\n", find(CODE_BLOCK, Files.readString(page)));

    for (String command :
        find("(?m)^(?:\\S+=\\S+ )*(?:\\./)?roadsight (.*?)(?: +[#&].*)?$", code)) {
      String[] words = find("\"[^\"]*\"|'[^']*'|\\S+", command).toArray(String[]::new);
      assertThatCode(() -> program.parseArgs(words)).as(command).doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
    for (String link : find("]\\((?!https?:)([^)\\s]+)\\)", Files.readString(page))) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
      assertThat(target).exists();
      if (parts.length > 1) {
        assertThat(anchors(target)).as(link).contains(parts[1]);
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return find("(?m)^#+ (.*)$", Files.readString(page).replaceAll(CODE_BLOCK, "")).stream()
        .map(it -> Ascii.toLowerCase(it).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  /** The last group of each match, or the whole match if the pattern has none. */
  private static List<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(ManualTest::lastGroup).toList();
  }

  private static String lastGroup(MatchResult match) {
    return match.group(match.groupCount());
  }
}

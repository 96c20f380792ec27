package org.roadsight.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.jobs.importing.FootageOptions;
import org.roadsight.jobs.importing.Keep;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that choose frames and describe cameras. */
final class FootageFlags {
  @Option(
      names = "--every",
      paramLabel = "TIME",
      converter = IntervalConverter.class,
      description =
          "Take a frame of video this often, if it shows something new: 2s (default), 500ms, 1m, or 0 for every frame.")
  private Duration every = FootageOptions.DEFAULT.every();

  @Option(
      names = "--keep",
      paramLabel = "REASON|FILE",
      description =
          "Take back what would be left out: blank, card, smeared, blurred, duplicate, unchanged, all, or a file or folder.")
  private List<String> keep = new ArrayList<>();

  @Option(
      names = "--cameras",
      paramLabel = "FILE",
      description =
          "A CSV with id, and any of name, latitude, longitude, road_type, directions, source and zones.")
  private List<Path> cameraFiles = new ArrayList<>();

  @Option(
      names = "--same-camera",
      paramLabel = "NAME=ID",
      description = "The footage's camera NAME is the known camera ID. NAME=NAME keeps it apart.")
  private Map<String, String> sameCameras = new LinkedHashMap<>();

  FootageOptions options() {
    return new FootageOptions(every, new Keep(keep), cameraFiles, sameCameras);
  }

  static final class IntervalConverter implements ITypeConverter<Duration> {
    private static final Pattern FORM =
        Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+) ?(ms|s|m|min|h)?");

    @Override
    public Duration convert(String text) {
      Matcher match = FORM.matcher(text.toLowerCase(Locale.ROOT));
      if (!match.matches()) {
        throw new TypeConversionException(text + " is no time. Write it as in 2s, 500ms or 1m.");
      }
      double milliseconds =
          switch (Objects.requireNonNullElse(match.group(2), "s")) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "h" -> 3_600_000;
            default -> 60_000;
          };
      return Duration.ofMillis(Math.round(milliseconds * Double.parseDouble(match.group(1))));
    }
  }
}

package org.roadsight.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.PathTag;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code import}, as a mixin for every command that imports. */
final class ImportFlags {
  @Mixin private RedactFlags redaction = new RedactFlags();

  @Option(
      names = "--map",
      paramLabel = "OLD=NEW",
      description = "Say what one of the set's classes is: a class, a category, or ignore.")
  private Map<String, String> map = new LinkedHashMap<>();

  @Option(
      names = "--tag",
      paramLabel = "REGEX=[no-]CLASS",
      converter = TagConverter.class,
      description = "Label the pictures whose paths match with a class, highway, day or night.")
  private List<PathTag> tags = new ArrayList<>();

  @Option(
      names = "--coverage",
      paramLabel = "EXTENT",
      description = "Whether every instance has a box: complete (default), partial or unknown.")
  private Coverage coverage = Coverage.COMPLETE;

  @Option(
      names = "--camera",
      paramLabel = "REGEX",
      description = "Find each picture's camera in its path: the first group, or the whole match.")
  private @Nullable Pattern camera;

  @Option(
      names = "--split",
      paramLabel = "train|test",
      description = "Put all these frames on one side of the split.")
  private @Nullable Side split;

  @Option(
      names = "--drawn",
      description = "The pictures are drawn or rendered. They are never scored with filmed ones.")
  private boolean drawn;

  @Mixin private FootageFlags footage = new FootageFlags();

  boolean choosesRedaction() {
    return redaction.isChosen();
  }

  ImportOptions options() {
    return new ImportOptions(
        map, tags, coverage, camera, split, redaction.redaction(), drawn, footage.options());
  }

  static final class TagConverter implements ITypeConverter<PathTag> {
    @Override
    public PathTag convert(String text) {
      try {
        return PathTag.parse(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}

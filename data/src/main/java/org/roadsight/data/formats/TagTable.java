package org.roadsight.data.formats;

import static java.util.stream.Collectors.groupingBy;
import static org.roadsight.data.scene.Taxonomy.normalise;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;

/**
 * A CSV file with a column of pictures, and either a column of tags or a column of yes and no for
 * each class. An empty cell says nothing.
 */
final class TagTable {
  static final int MAX_MEGABYTES = 128;

  private static final List<String> PICTURE =
      List.of(
          "file",
          "filename",
          "filepath",
          "path",
          "image",
          "imagename",
          "imagepath",
          "imagefile",
          "img",
          "picture",
          "video",
          "frame");
  private static final Set<String> WORDS =
      Set.of(
          "tag",
          "tags",
          "label",
          "labels",
          "class",
          "classes",
          "category",
          "period",
          "time period",
          "time of day",
          "road type");
  private static final Pattern YES = Pattern.compile("(?i)y(es)?|true|x|1([.,]0+)?");
  private static final Pattern NO = Pattern.compile("(?i)no?|false|0+([.,]0+)?");
  private static final Pattern NOTHING = Pattern.compile("(?i)|-|\\?|n/?a|nan|null|unknown");
  private static final Pattern COUNT = Pattern.compile("(\\d{1,9})([.,]0{1,2})?");
  private static final Splitter TAGS =
      Splitter.on(CharMatcher.anyOf(",;|")).trimResults().omitEmptyStrings();

  private TagTable() {}

  static List<Sheet> read(Survey survey) {
    return survey
        .tables(PICTURE)
        .filter(file -> !file.endsWith(CoverageTable.FILE))
        .flatMap(
            file ->
                Table.find(TextFile.read(file, MAX_MEGABYTES), PICTURE).stream()
                    .flatMap(it -> read(file, it, survey)))
        .toList();
  }

  private static Stream<Sheet> read(Path file, Table table, Survey survey) {
    Table.Column picture = table.required(PICTURE.toArray(String[]::new));
    Optional<Table.Column> frame =
        table.column("frame", "frame number").filter(it -> !it.equals(picture));
    Map<Boolean, List<Table.Column>> columns =
        IntStream.range(0, table.columns().size())
            .mapToObj(i -> new Table.Column(i, table.columns().get(i)))
            .filter(
                it -> !it.name().isEmpty() && !it.equals(picture) && !frame.equals(Optional.of(it)))
            .collect(groupingBy(it -> holdsTags(table, it, survey.lexicon)));
    List<Table.Column> tags = columns.get(true);
    if (tags == null) {
      return Stream.empty();
    }
    columns
        .getOrDefault(false, List.of())
        .forEach(it -> survey.remarks.add("Columns that were not read", file + ": " + it.name()));
    var nothingBoxed = new Legend();
    return table.rows().stream()
        .map(
            row -> {
              var sheet = new Sheet(Place.of(file, row.line()), nothingBoxed);
              String name = row.text(picture);
              sheet.names = name.isEmpty() ? List.of() : List.of(name);
              frame.map(row::text).ifPresent(it -> narrowToFrame(sheet, name, it));
              tags.forEach(column -> sheet.tags.addAll(tags(column.name(), row.text(column))));
              return sheet;
            });
  }

  /** A number that cannot be read must not leave the tags to the whole video. */
  private static void narrowToFrame(Sheet sheet, String name, String cell) {
    Matcher number = COUNT.matcher(cell);
    if (number.matches()) {
      sheet.videos = sheet.names;
      sheet.frame = Integer.parseInt(number.group(1));
    } else if (!NOTHING.matcher(cell).matches() && !FootageKind.isPictureName(name)) {
      throw sheet.place.error(
          "the frame is \"%s\". Write one number, counted from 0.".formatted(cell));
    }
  }

  private static boolean holdsTags(Table table, Table.Column column, Lexicon lexicon) {
    if (WORDS.contains(normalise(column.name())) || lexicon.tag(column.name()).isPresent()) {
      return true;
    }
    List<String> cells =
        table.rows().stream()
            .map(it -> it.text(column))
            .filter(NOTHING.asMatchPredicate().negate())
            .toList();
    return cells.stream().allMatch(YES.asMatchPredicate().or(NO.asMatchPredicate()))
        && cells.stream().anyMatch(NO.asMatchPredicate().or(COUNT.asMatchPredicate().negate()));
  }

  private static List<String> tags(String column, String cell) {
    if (NOTHING.matcher(cell).matches()) {
      return List.of();
    }
    if (WORDS.contains(normalise(column))) {
      return TAGS.splitToList(cell);
    }
    if (NO.matcher(cell).matches()) {
      return List.of("no " + column);
    }
    return YES.matcher(cell).matches() || COUNT.matcher(cell).matches()
        ? List.of(column)
        : TAGS.splitToList(cell);
  }
}

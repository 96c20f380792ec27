package org.roadsight.data.formats.writing;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.roadsight.data.formats.CoverageTable;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.text.Spreadsheet;

/** What a format of boxes has no place for, in the two tables that an import reads beside it. */
public final class SideTables {
  private SideTables() {}

  public static boolean isComplete(Scene scene, List<String> classes) {
    return classes.stream().allMatch(it -> scene.coverage().get(it) == Coverage.COMPLETE);
  }

  /** Lists the pictures in which some class is not complete, and returns how many they are. */
  public static int writeCoverage(Path folder, List<String> classes, Map<String, Scene> byFile)
      throws IOException {
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    byFile.forEach(
        (file, scene) -> {
          if (!isComplete(scene, classes)) {
            rows.put(
                file,
                Maps.toMap(
                    classes,
                    it ->
                        Ascii.toLowerCase(
                            scene.coverage().getOrDefault(it, Coverage.UNKNOWN).name())));
          }
        });
    write(folder.resolve(CoverageTable.FILE), rows);
    return rows.size();
  }

  /** Lists the pictures that have tags, a time period or a road type. */
  public static void writeTags(Path folder, Map<String, Scene> byFile) throws IOException {
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    byFile.forEach(
        (file, scene) -> {
          Map<String, Boolean> tags = new TreeMap<>();
          scene.tagged().forEach(it -> tags.put(it.className(), it.present()));
          scene.timePeriod().ifPresent(it -> tags.put(Statements.NIGHT, it == TimePeriod.NIGHT));
          scene.roadType().ifPresent(it -> tags.put(Statements.HIGHWAY, it == RoadType.HIGHWAY));
          if (!tags.isEmpty()) {
            rows.put(file, Maps.transformValues(tags, present -> present ? "yes" : "no"));
          }
        });
    write(folder.resolve("tags.csv"), rows);
  }

  private static void write(Path file, Map<String, Map<String, String>> rows) throws IOException {
    if (rows.isEmpty()) {
      return;
    }
    List<String> columns =
        rows.values().stream().flatMap(it -> it.keySet().stream()).distinct().toList();
    var text = new StringBuilder(Spreadsheet.START).append(row("file", columns.stream()));
    rows.forEach(
        (name, cells) ->
            text.append(row(name, columns.stream().map(it -> cells.getOrDefault(it, "")))));
    Files.writeString(file, text);
  }

  private static String row(String first, Stream<String> rest) {
    return Spreadsheet.row(Stream.concat(Stream.of(first), rest).toList());
  }
}

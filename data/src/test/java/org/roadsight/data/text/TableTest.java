package org.roadsight.data.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static Table table(String text) {
    return Table.read(new TextFile("t.csv", text), List.of("camera_id"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "camera_id,latitude\n7,1.5\n",
        "Camera ID;Latitude\r\n7;1,5\r\n;\r\n",
        "Cameras, north\n\nCAMERA_ID\tlatitude\n\n 7 \t1.5",
        "sep=;\nlatitude;cameraId;\n\"1,5\";7;\n",
        "```csv\ncamera_id,latitude\n7,1.5\n```\n",
        "camera_id, latitude\n7, \"1.5\"\ncamera_id, latitude\n"
      })
  void everyWayOfSavingGivesTheSameRow(String text) {
    Table table = table(text);

    assertThat(table.rows()).hasSize(1);
    Table.Row row = table.rows().getFirst();
    assertThat(row.text(table.required("camera_id"))).isEqualTo("7");
    assertThat(row.number(table.required("latitude"))).hasValue(1.5);
  }

  @Test
  void faultsNameTheirLine() {
    assertThatThrownBy(() -> table("camera_id,name\n1,\"two\nlines\"\n\n2,a,b\n"))
        .hasMessageStartingWith("t.csv, line 5: it has more cells");
    assertThatThrownBy(() -> table("camera_id,name\n1,a\n2,\"b\n"))
        .hasMessage("t.csv, line 3: a quotation mark is never closed.");
    assertThatThrownBy(() -> table("name\na\n")).hasMessageContaining("no column \"camera_id\"");
  }

  @Test
  void writtenTextIsNoFormulaAndComesBackTheSame() {
    var random = new Random(1);
    String letters = "='+-@,;\"\nab";
    for (int trial = 0; trial < 500; trial++) {
      String text =
          random
              .ints(1 + random.nextInt(6), 0, letters.length())
              .mapToObj(it -> String.valueOf(letters.charAt(it)))
              .collect(Collectors.joining())
              .strip();
      String row = Spreadsheet.row(List.of(1, text));
      Table table = table("camera_id,name\n" + row);

      assertThat(row).doesNotContainPattern("^1,\"?[-=+@]");
      assertThat(table.rows().getFirst().text(table.required("name"))).isEqualTo(text);
    }
  }
}

package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GenerateCommandTest {
  @Test
  @EnabledIfEnvironmentVariable(
      named = "ROADSIGHT_TEST_DATA",
      matches = ".+",
      disabledReason = "needs real footage in ROADSIGHT_TEST_DATA")
  void vehicleBoxesAloneYieldEveryTaskAndFiveTestCameras(@TempDir Path workspace) {
    String footage = Path.of(System.getenv("ROADSIGHT_TEST_DATA"), "lta-2021-boxes").toString();
    String where = "--workspace=" + workspace;
    run(
        "import",
        footage,
        "--map=lorry_truck=truck",
        "--map=bike=motorcycle",
        "--redact=none",
        where);

    JsonNode result = JsonMapper.shared().readTree(run("generate", "--json", where));

    assertThat(result.get("tasks").propertyNames())
        .containsExactly(
            "recognition",
            "counting",
            "localization",
            "background",
            "reasoning",
            "grounding",
            "caption");
    assertThat(result.at("/tasks/caption").asInt()).isEqualTo(1042);
    assertThat(result.get("categories").propertyNames()).containsExactly("scene", "vehicle");
    assertThat(result.get("sides").findValuesAsString("cameras")).containsExactly("14", "2", "5");
  }

  private static String run(String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    assertThat(Main.run(args, new PrintWriter(out), new PrintWriter(err))).as("%s", err).isZero();
    return out.toString();
  }
}

package org.roadsight.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.stages.Runner;

class SparkSettingsTest {
  @Test
  void masterOnLoopbackKeepsTheDriverThereWithNoUi() throws IOException {
    try (var master = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      for (String url : List.of("local[3]", "spark://localhost:" + master.getLocalPort())) {
        SparkConf conf = SparkSettings.of(Master.at(url));

        assertThat(InetAddress.getByName(conf.get("spark.driver.bindAddress")).isLoopbackAddress())
            .isTrue();
        assertThat(conf.get("spark.ui.enabled")).isEqualTo("false");
        assertThat(conf.get("spark.task.cpus")).isEqualTo(url.equals("local[3]") ? "3" : "1");
      }
    }
  }

  @Test
  void masterThatHasStoppedOrIsMisspeltIsRefusedAtOnce() throws IOException {
    var master = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    String url = "spark://127.0.0.1:" + master.getLocalPort();
    master.close();

    assertThatThrownBy(() -> Runner.spark(url, Progress.SILENT))
        .hasMessageStartingWith("No Spark master answers at " + url);
    assertThatThrownBy(() -> Runner.spark("lokal", Progress.SILENT))
        .hasMessageStartingWith("--spark takes");
  }

  @Test
  void submittedCommandGetsTheMasterOnlyIfItTakesOneAndHasNone() {
    assertThat(Submit.onMaster(List.of("eval", "run"), "yarn"))
        .containsExactly("eval", "--spark=yarn", "run");
    for (List<String> args : List.of(List.of("status"), List.of("eval", "--spark", "local"))) {
      assertThat(Submit.onMaster(args, "yarn")).isEqualTo(args);
    }
  }
}

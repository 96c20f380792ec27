package org.roadsight.jobs.notifying;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.incidents.Scripted.await;

import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.incidents.Order;
import org.roadsight.jobs.incidents.Receiver;
import org.roadsight.jobs.incidents.Scripted;
import tools.jackson.databind.json.JsonMapper;

class NotifierTest {
  @TempDir Path folder;

  @Test
  void refusedMessageHoldsUpOnlyItsOwnIncidentAtItsOwnDestination() throws IOException {
    try (var good = new Receiver();
        var bad = new Receiver();
        var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        var it =
            new Scripted(
                folder,
                "notify:\n"
                    + good.entry("good")
                    + bad.entry("bad")
                    + "  hung: {webhook: 'http://127.0.0.1:%d', secret_env: SECRET}"
                        .formatted(silent.getLocalPort()))) {
      bad.refuses = message -> message.at("/data/camera").asString().equals("a");
      it.open("a", "accident");
      it.order("a", new Order.Acknowledge());
      it.open("b", "spill");

      await("the others go on", () -> good.taken.size() == 3 && bad.taken.size() == 1);
      assertThat(it.incidents.deliveries().getFirst().error())
          .isEqualTo("it answers with HTTP 500");
      assertThat(bad.refused).containsOnly(good.taken.getFirst());
      bad.refuses = _ -> false;
      await("it catches up", () -> bad.taken.size() == 3);
      assertThat(bad.taken.subList(1, 3)).isEqualTo(good.taken.subList(0, 2));
      assertThat(String.join(" ", it.log)).contains("Cannot notify bad").doesNotContain("hidden");
    }
  }

  @Test
  void mosquittoGetsWhatWaitedWhileItRefusedThePassword() throws Exception {
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Process broker = mosquitto(port);
    String settings =
        "notify:\n  bus: {mqtt: 'mqtt://127.0.0.1:%d', topic: roads/north, username: monitor, password_env: %s}";
    try {
      try (var it = new Scripted(folder, settings.formatted(port, "SECRET"))) {
        it.open("a", "accident");
        it.order("a", new Order.Close());
        await("it is refused", () -> !it.log.isEmpty());
        assertThat(it.log.getFirst()).contains("NOT_AUTHORIZED").doesNotContain(Scripted.SECRET);
      }
      var listener = Mqtt3Client.builder().serverHost("127.0.0.1").serverPort(port).buildBlocking();
      listener.connect();
      listener.subscribeWith().topicFilter("roads/#").qos(MqttQos.EXACTLY_ONCE).send();
      try (var heard = listener.publishes(MqttGlobalPublishFilter.ALL);
          var it = new Scripted(folder, settings.formatted(port, "PASSWORD"))) {
        for (String change : new String[] {"opened", "closed"}) {
          var message = heard.receive(60, TimeUnit.SECONDS).orElseThrow();
          String body = new String(message.getPayloadAsBytes(), StandardCharsets.UTF_8);
          assertThat(message.getTopic()).hasToString("roads/north/incident/" + change);
          assertThat(message.getQos()).isEqualTo(MqttQos.AT_LEAST_ONCE);
          assertThat(JsonMapper.shared().readTree(body).at("/data/hazards/0").asString())
              .isEqualTo("accident");
        }
        await("the outbox empties", () -> it.workspace.outbox().backlogs().isEmpty());
      }
      listener.disconnect();
    } finally {
      broker.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {webhook: 'http://127.0.0.1'}                             | secret_env
          {webhook: 'http://127.0.0.1', secret_env: UNSET}          | UNSET is not set
          {webhook: 'http://127.0.0.1', secret_env: hunter2}        | names no environment variable
          {webhook: 'http://127.0.0.1', secret_env: PASSWORD}       | Base64
          {webhook: 'http://127.0.0.1/a hunter2', secret_env: SECRET} | not valid
          {mqtt: 'mqtt://me:hunter2@127.0.0.1'}                     | holds a user or a password
          {mqtt: 'mqtt://127.0.0.1', password: hunter2}             | password_env
          {mqtt: 'mqtt://127.0.0.1', topic: 'a/#'}                  | wildcard
          {}                                                        | exactly one
          ~                                                         | room
          """)
  void badDestinationIsRefusedWithoutItsSecret(String entry, String advice) {
    assertThatThrownBy(() -> new Scripted(folder, "notify:\n  room: " + entry))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("roadsight.yaml", advice)
        .hasMessageNotContainingAny("hunter2", Scripted.PASSWORD);
  }

  private Process mosquitto(int port) throws IOException, InterruptedException {
    Path passwords = folder.resolve("passwords");
    assertThat(
            new ProcessBuilder(
                    "mosquitto_passwd",
                    "-b",
                    "-c",
                    passwords.toString(),
                    "monitor",
                    Scripted.PASSWORD)
                .start()
                .waitFor())
        .isZero();
    Path settings =
        Files.writeString(
            folder.resolve("mosquitto.conf"),
            "listener %d 127.0.0.1\nallow_anonymous true\npassword_file %s\nuser %s\n"
                .formatted(port, passwords, System.getProperty("user.name")));
    // Debian puts it where only root's PATH looks.
    Process broker =
        new ProcessBuilder(
                "sh", "-c", "PATH=$PATH:/usr/sbin exec mosquitto -c \"$0\"", settings.toString())
            .start();
    assertThat(broker.errorReader().lines().anyMatch(line -> line.endsWith("running"))).isTrue();
    return broker;
  }
}
